"""The code of a module's kernels: compiled with NVRTC, or taken from a file that nvcc built."""

import hashlib
import pickle
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .. import disk
from ..emit.render import render_code
from ..errors import InputError
from ..headers import requests, toolkit
from ..lower.plan.kernels import DeviceCode, KernelPlan, VariablePlan
from ..lower.plan.module import ModulePlan
from ..model.decisions import CORE

# NVRTC is called through the compiled package, which the generator itself never imports.
_PACK = """
import sys
sys.path.append(sys.argv[1])
from cuda_enums._core.kernels.packing import main
main()
"""
_IMAGE = re.compile(rb"\x50\xed\x55\xba|\x7fELF|[^\0]*?^\.target sm_", re.MULTILINE)


@dataclass(frozen=True)
class CodeOptions:
    architectures: Sequence[str] = ()
    # A fat binary, a cubin or PTX, in place of NVRTC's.
    file: Path | None = None


def check_options(plans: Sequence[ModulePlan], options: CodeOptions) -> None:
    count = sum(bool(plan.code) for plan in plans)
    if options.file and (count != 1 or options.architectures):
        raise InputError("--code is for one spec with kernels, and takes no --arch")
    if options.architectures and not count:
        raise InputError("--arch is for a spec with kernels")
    for each in options.architectures:
        if not re.fullmatch(r"(sm_)?\d{2,3}[af]?", each):
            raise InputError(f"--arch {each}: write a capability as 80, or as 90a")


def stamp_of(code: DeviceCode, options: CodeOptions) -> str:
    """It changes with all that the header depends on."""
    given = disk.read(options.file) if options.file else b""
    facts = code, [*options.architectures], given, toolkit.installed_major()
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def code_header(plan: ModulePlan, code: DeviceCode, options: CodeOptions) -> bytes:
    major = toolkit.installed_major()
    named: list[KernelPlan | VariablePlan] = [*code.kernels, *code.variables]
    if options.file:
        if not _IMAGE.match(image := disk.read(options.file)):
            raise InputError(f"{options.file}: this is not a fat binary, cubin or PTX")
        architectures, symbols = [], {each.name: each.symbol for each in named}
    else:
        wanted = [*dict.fromkeys(each.removeprefix("sm_") for each in options.architectures)]
        image, architectures, by_c_name = _compiled(plan, code, wanted, major)
        symbols = {each.name: by_c_name[each.c_name] for each in named}
    return render_code(image, major, architectures, symbols, stamp_of(code, options))


def _compiled(plan: ModulePlan, code: DeviceCode, architectures: list[str], major: int) -> Any:
    request = {"code": asdict(code), "architectures": architectures, "major": major}
    outcome, answer = _pack(request | {"texts": {"": disk.read(Path(code.source))}})
    if outcome == "refused" and requests.has_libclang():
        outcome, answer = _pack(request | {"texts": requests.without_host_code(code)})
    if outcome == "packed":
        return answer
    advice = {
        "stale": f"{plan.spec_file} is stale: run extract again",
        "refused": "hint: choose architectures with --arch, or pass what nvcc built with --code",
    }
    raise InputError(answer, *filter(None, [advice.get(outcome)]))


def _pack(request: dict[str, Any]) -> Any:
    command = [sys.executable, "-P", "-c", _PACK, str(CORE.parent)]
    done = subprocess.run(command, input=pickle.dumps(request), capture_output=True, check=False)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().splitlines()[-1:]
        raise InputError(f"{request['code']['source']}: the compiler failed", *cause)
    return pickle.loads(done.stdout)
