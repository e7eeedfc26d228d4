"""Compiles a kernel with NVRTC, which also tells its parameters' types."""

import importlib
from collections.abc import Iterable
from typing import Any

from . import probe
from .function import Function, current_device

_MAJOR, _MINOR = 75, 76


def _text(value: object, name: str) -> str:
    if not isinstance(value, str | bytes):
        raise TypeError(f"{name} must be bytes or str, not {type(value).__name__}")
    return value if isinstance(value, str) else value.decode(errors="surrogateescape")


def _architecture(driver: Any, nvrtc: Any) -> str:
    """That of the current device, or with no context of the first, as the runtime has it."""
    device = current_device(driver)
    major, minor = (driver.cuDeviceGetAttribute(each, device) for each in (_MAJOR, _MINOR))
    own, known = 10 * major + minor, nvrtc.nvrtcGetSupportedArchs()
    # The driver can compile PTX for a device that is newer than NVRTC.
    older = [each for each in known if each < own]
    return f"compute_{max(older)}" if older and own not in known else f"sm_{own}"


def compiled(
    library: Any, source: str | bytes, name: str | bytes, options: Iterable[str | bytes]
) -> tuple[Function, Any]:
    major = library.description["version_made_for"] // 1000
    driver, nvrtc = library.checked, importlib.import_module(f"cuda_enums.cu{major}.nvrtc").checked
    if isinstance(options, str | bytes):
        raise TypeError("options must be a list of texts, not one")
    source, name = _text(source, "source").removeprefix("\ufeff"), _text(name, "name").lstrip(" &")
    flags = [_text(each, "an option") for each in options]
    if not any(each.startswith(("-arch", "--gpu-architecture")) for each in flags):
        flags.append(f"--gpu-architecture={_architecture(driver, nvrtc)}")
    flags += (f"-I{folder}" for folder in nvrtc.include_folders())
    asked = name, probe.expression([name], [], True)
    program = nvrtc.nvrtcCreateProgram(source, "kernel.cu", 1, [probe.header(flags)], [probe.NAME])
    flags.insert(0, f"--pre-include={probe.NAME}")
    try:
        for expression in asked:
            nvrtc.nvrtcAddNameExpression(program, expression)
        nvrtc.nvrtcCompileProgram(program, len(flags), flags)
        symbol, told = (nvrtc.nvrtcGetLoweredName(program, each) for each in asked)
        code = nvrtc.nvrtcGetCUBIN(program) or nvrtc.nvrtcGetPTX(program)
    finally:
        nvrtc.nvrtcDestroyProgram(program)
    driver.cuInit(0)
    # A library belongs to no context, and is never unloaded: a graph may still hold the kernel.
    kernel = driver.cuLibraryGetKernel(driver.cuLibraryLoadData(code, [], [], 0, [], [], 0), symbol)
    return Function(library, probe.read(told.decode(), 1, 0).kernels[0], lambda _: kernel), kernel
