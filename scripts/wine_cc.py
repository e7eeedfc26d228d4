"""The C compiler for a Python under Wine: the host's MinGW, which Wine can start but not await."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def on_host(argument: str) -> str:
    drives = {"C": os.environ["WINEPREFIX"] + "/drive_c/", "Z": "/"}
    return re.sub(r"([CZ]):/", lambda found: drives[found[1]], argument.replace("\\", "/"))


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    (folder / "in").write_bytes(sys.stdin.buffer.read() if "-" in sys.argv else b"")
    command = shlex.join(["x86_64-w64-mingw32-gcc", "-static-libgcc", *map(on_host, sys.argv[1:])])
    there = shlex.quote(on_host(name))
    script = f"TMPDIR=/tmp {command} <{there}/in >{there}/out 2>{there}/err; echo $? >{there}/end"
    (folder / "run").write_bytes(f"{script}; mv {there}/end {there}/status".encode())
    starter = "import subprocess, sys; subprocess.Popen(sys.argv[1:])"
    # Wine gives no handle to the new process, and subprocess raises after it has started.
    start = [sys.executable, "-S", "-c", starter, "Z:/bin/sh", on_host(str(folder / "run"))]
    subprocess.run(start, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    deadline = time.monotonic() + 900
    while not (folder / "status").exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    sys.stdout.buffer.write((folder / "out").read_bytes())
    sys.stderr.buffer.write((folder / "err").read_bytes())
    raise SystemExit(int((folder / "status").read_text()))
