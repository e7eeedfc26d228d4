"""Compiles a source with NVRTC, and links it if it needs that. No device is asked."""

import importlib
import os
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ... import _toolkits as toolkits
from ..errors import CudaError
from . import probe
from .code import Build

# C's usual headers, which NVRTC lacks. They come last, so that a user's own win.
_OWN_HEADERS = os.path.join(os.path.dirname(__file__), "include")
_ARCHITECTURE = re.compile(r"(?:-arch|--gpu-architecture)[= ]*(\w*)")
_VARIABLE = re.compile(rb"^(?:\.\w+ )?\.(?:global|const) [^=;]*?([\w$]+)(?:\[\d*\])* ?[=;]", re.M)
# cuda.h, which a tensor map needs, declares them, and NVRTC refuses that without an option.
_HOST_FUNCTIONS_OF_THE_DRIVER = re.compile(r"\bcuda\.h\(\d+\): error.*-default-device")
_RELOCATABLE = b"\1\0"


class Source(NamedTuple):
    text: str
    kernels: list[str]
    variables: list[str]
    options: list[str]
    headers: dict[str, str]
    path: str = "kernel.cu"


class Output(NamedTuple):
    build: Build
    told: probe.Told
    log: str


class _Compiled(NamedTuple):
    symbols: list[str]
    cubin: bytes
    ptx: bytes
    lto_ir: bytes
    log: str


def architecture_in(options: list[str]) -> str:
    """Return the one that the options name, or else ""."""
    found = _ARCHITECTURE.findall(" ".join(options))
    return str(found[-1]) if found else ""


class Compiler:
    def __init__(self, major: int) -> None:
        self._major = major
        self._nvrtc = self._module("nvrtc").checked

    def _module(self, name: str) -> Any:
        return importlib.import_module(f"cuda_enums.cu{self._major}.{name}")

    @property
    def capabilities(self) -> list[int]:
        return sorted(self._nvrtc.nvrtcGetSupportedArchs())

    def architecture_for(self, device: int, capability: int) -> str:
        known = self.capabilities
        if capability in known:
            # From 9.0 on, the letter adds the instructions that only this one has.
            return f"sm_{capability}{'a' if capability >= 90 else ''}"
        if capability > known[0]:
            # The driver can compile PTX for a device that is newer than NVRTC.
            return f"compute_{max(each for each in known if each < capability)}"
        advice = ""
        if self._major > 12 and capability >= 50:
            advice = ": pip install 'cuda-enums[cu12]', and import cuda_enums.cu12.driver"
        raise ValueError(
            f"device {device} has compute capability {capability / 10}, but CUDA {self._major}'s "
            f"NVRTC needs {known[0] / 10} or later{advice}"
        )

    def compile(self, source: Source, architecture: str, signatures: Sequence[str] = ()) -> Output:
        """`architecture` counts only if the options have none.

        `signatures` are pointers to functions, whose parameters are told after the kernels'.
        """
        options = [*source.options]
        if not (named := architecture_in(options)):
            options.append(f"--gpu-architecture={architecture}")
        options += (f"-I{each}" for each in (*self._nvrtc.include_folders(), _OWN_HEADERS))
        source = source._replace(options=options)
        compiled = self._attempt(source, signatures)
        if isinstance(compiled, str) and _HOST_FUNCTIONS_OF_THE_DRIVER.search(compiled):
            source = source._replace(options=[*options, "-default-device"])
            compiled = self._attempt(source, signatures)
        if isinstance(compiled, str):
            compiled = self._after_failure(source, signatures)
        *symbols, told = compiled.symbols
        build = Build(
            self._image(compiled, named or architecture, source.options),
            dict(zip([*source.kernels, *source.variables], symbols, strict=True)),
            bool(source.variables or not compiled.ptx or _uses_variables(compiled.ptx)),
        )
        told_of = probe.read(told, len(source.kernels) + len(signatures), len(source.variables))
        return Output(build, told_of, probe.without_probe(compiled.log))

    def _attempt(self, source: Source, signatures: Sequence[str]) -> _Compiled | str:
        """A failure gives its log, which may speak of the probe and is never shown."""
        try:
            return self._with_probe(source, signatures, True)
        except CudaError as error:
            return str(error)

    def _after_failure(self, source: Source, signatures: Sequence[str]) -> _Compiled:
        try:
            self._run(source, _addresses(source))
        except CudaError as error:
            # These are the errors of the user's own text.
            advice = toolkits.advice_for(self._nvrtc.include_folders())
            if advice and "open source file" in (error.log or ""):
                error.log = f"{error.log}\nhint: {advice}"
            raise
        try:
            return self._with_probe(source, signatures, False)
        except CudaError:
            names = ", ".join([*source.kernels, *source.variables])
            raise ValueError(
                f"the source compiles, but the types of {names} cannot be read: each kernel must "
                "be one __global__ function, each variable a __device__ or __constant__ one, "
                "and the language C++11 or later"
            ) from None

    def _with_probe(
        self, source: Source, signatures: Sequence[str], is_thorough: bool
    ) -> _Compiled:
        asked = probe.expression([*source.kernels, *signatures], source.variables, is_thorough)
        probed = source._replace(
            options=[f"--pre-include={probe.NAME}", *source.options],
            headers={**source.headers, probe.NAME: probe.HEADER},
        )
        return self._run(probed, [*_addresses(source), asked])

    def _run(self, source: Source, expressions: list[str]) -> _Compiled:
        nvrtc, headers = self._nvrtc, source.headers
        program = nvrtc.nvrtcCreateProgram(
            source.text, source.path, len(headers), [*headers.values()], [*headers]
        )
        try:
            for each in expressions:
                nvrtc.nvrtcAddNameExpression(program, each)
            nvrtc.nvrtcCompileProgram(program, len(source.options), source.options)
            return _Compiled(
                [nvrtc.nvrtcGetLoweredName(program, each).decode() for each in expressions],
                nvrtc.nvrtcGetCUBIN(program),
                nvrtc.nvrtcGetPTX(program).rstrip(b"\0"),
                nvrtc.nvrtcGetLTOIR(program),
                nvrtc.nvrtcGetProgramLog(program).rstrip(b"\0").decode(errors="replace"),
            )
        finally:
            nvrtc.nvrtcDestroyProgram(program)

    def _image(self, compiled: _Compiled, architecture: str, options: list[str]) -> bytes:
        if compiled.lto_ir:
            return self._linked("LTOIR", compiled.lto_ir, architecture, ["-lto"])
        if compiled.cubin[16:18] == _RELOCATABLE:
            return self._linked("CUBIN", compiled.cubin, architecture, [])
        if not (image := compiled.cubin or compiled.ptx):
            given = " ".join(each for each in options if not each.startswith("-I"))
            raise ValueError(f"with the options {given}, NVRTC gives no code for the driver")
        return image

    def _linked(self, kind: str, code: bytes, architecture: str, options: list[str]) -> bytes:
        linker = self._module("nvjitlink")
        family, _, number = architecture.partition("_")
        is_virtual = family == "compute"
        options = [*options, f"-arch=sm_{number}", *(["-ptx"] if is_virtual else [])]
        handle = linker.create(len(options), options)
        try:
            linker.add_data(handle, linker.InputType[kind], code, len(code), "kernel.cu")
            linker.complete(handle)
            return bytes((linker.get_linked_ptx if is_virtual else linker.get_linked_cubin)(handle))
        finally:
            linker.destroy(handle)


def _addresses(source: Source) -> list[str]:
    return [*source.kernels, *(f"&{each}" for each in source.variables)]


def _uses_variables(ptx: bytes) -> bool:
    """Headers declare some that nothing uses, and the compiler makes constants of its own."""
    names = [
        e for e in _VARIABLE.findall(ptx) if not e.startswith((b"$", b"__cudart", b"__unnamed"))
    ]
    mentions = Counter(re.findall(rb"[\w$]+", ptx) if names else ())
    return any(mentions[each] > 1 for each in names)
