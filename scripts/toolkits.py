"""`toolkits.py RELEASE FOLDER`: install NVIDIA's wheels there, and print their -I options."""

import subprocess
import sys
from pathlib import Path


def install_toolkit(release: str, folder: Path) -> list[Path]:
    """Return the include folders. Pip passes over the libraries that a release does not have."""
    # The crt headers and NVVM moved out of the compiler's wheel in CUDA 13.
    rest = "crt,nvvm" if int(release.partition(".")[0]) >= 13 else "nvcc"
    toolkit = f"cuda-toolkit[cudart,nvrtc,nvjitlink,nvfatbin,profiler,cccl,{rest}]=={release}.*"
    if not any(folder.glob(f"cuda_toolkit-{release}.*")):
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-warn-conflicts"]
        if subprocess.run([*install, "--target", folder, toolkit], stdout=sys.stderr).returncode:
            raise SystemExit(2)
    return [*sorted(folder.glob("nvidia/*/include")), *folder.glob("nvidia/*/nvvm/include")]


if __name__ == "__main__":
    print(*(f"-I{each}" for each in install_toolkit(sys.argv[1], Path(sys.argv[2]))))
