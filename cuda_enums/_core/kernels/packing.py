"""Compiles a module's source for `cuda-enums build`, in a process of its own. It needs no GPU."""

import importlib
import os
import pickle
import re
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from ..errors import CudaError, LibraryError
from .compiler import Compiler, Output, Source
from .parameters import Parameter

_MARK = "differs from the spec"


def main() -> None:
    request = pickle.load(sys.stdin.buffer)
    try:
        answer = _packed(**request)
    except LibraryError as error:
        answer = "unusable", str(error)
    except (CudaError, ValueError) as error:
        answer = "refused", str(error).rstrip()
    pickle.dump(answer, sys.stdout.buffer)


def _packed(
    code: dict[str, Any], texts: dict[str, bytes], architectures: list[str], major: int
) -> tuple[str, Any]:
    """`code` is the generator's plan, and `texts` the source, under "", and any headers."""
    compiler, source = Compiler(major), _source(code, texts)
    known = compiler.capabilities
    if unknown := [each for each in architectures if int(each.rstrip("af")) not in known]:
        return "unusable", f"--arch {unknown[0]}: this NVRTC has {', '.join(map(str, known))}"
    # Code for x.0 runs on x.y, and the driver compiles PTX for anything later.
    firsts = sorted({each // 10: each for each in reversed(known)}.values())
    targets = [f"sm_{each}" for each in architectures or firsts]
    targets += [] if architectures else [f"compute_{firsts[-1]}"]
    conditions, numbers = code["claims"]["conditions"], code["claims"]["numbers"]
    asserted = "".join(f'static_assert({e}, "{_MARK}: {key}");\n' for key, e in conditions.items())
    confirmed = source._replace(text=f'{source.text}\n\n#line 1 "the spec"\n{asserted}')
    fields = [f"(void (*)(decltype({each})))0" for each in numbers]

    def compiled(target: str) -> Output:
        return compiler.compile(confirmed, target, fields)

    try:
        outputs = [compiled(targets[0])]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            outputs += pool.map(compiled, targets[1:])
    except (CudaError, ValueError) as error:
        # This raises the errors of the source itself.
        for target in targets:
            compiler.compile(source._replace(kernels=[], variables=[]), target)
        return "stale", "\n".join(f"{source.path}: {each}" for each in _causes(str(error)))
    if differences := [*dict.fromkeys(e for each in outputs for e in _differences(code, each))]:
        return "stale", "\n".join(f"{source.path}: {each} {_MARK}" for each in differences)
    image = _fat_binary(major, dict(zip(targets, outputs, strict=True)))
    return "packed", (image, targets, outputs[0].build.symbols)


def _source(code: dict[str, Any], texts: dict[str, bytes]) -> Source:
    options = [f"-I{each}" for each in code["include_dirs"]] + [f"-D{e}" for e in code["defines"]]
    options += [f"-std={code['standard'].replace('gnu', 'c')}"] if code["standard"] else []
    headers = {name: text.decode("utf-8-sig", "surrogateescape") for name, text in texts.items()}
    kernels, variables = ([e["c_name"] for e in code[key]] for key in ("kernels", "variables"))
    return Source(headers.pop(""), kernels, variables, options, headers, code["source"])


def _causes(log: str) -> list[str]:
    failed = re.findall(rf'error: static assertion failed with "{_MARK}: (.*)"', log)
    others = re.findall(r"error: (?!static assertion|Error in parsing)(.*)", log)
    return [*(f"{each} {_MARK}" for each in failed), *dict.fromkeys(others)] or [log]


def _is_alike(told: Parameter, facts: dict[str, Any]) -> bool:
    """The spec's spelling of an enum or a character type may tell a sign that NVRTC's does not."""
    numbers = told.number, facts["number"]
    if any(each.startswith("~") for each in numbers):
        numbers = told.number.lstrip("~u"), facts["number"].lstrip("~u")
    keys = [key for key in ("lanes", "is_pointer", "size") if key in facts]
    # A pointer's target has no size if the compiler could not be asked for it.
    keys = [key for key in keys if key != "size" or (told.size and facts["size"])]
    return numbers[0] == numbers[1] and all(getattr(told, key) == facts[key] for key in keys)


def _differences(code: dict[str, Any], output: Output) -> Iterator[str]:
    told, count = output.told, len(code["kernels"])
    for kernel, parameters in zip(code["kernels"], told.kernels, strict=False):
        expected = [each["facts"] for each in kernel["parameters"]]
        is_alike = len(parameters) == len(expected) and all(map(_is_alike, parameters, expected))
        # The text has the source's const, whatever an override says.
        pairs = zip(parameters, expected, strict=False)
        if not is_alike or any(e["text"].startswith("const ") > p.is_const for p, e in pairs):
            yield f"the signature of {kernel['c_name']}"
    for variable, (item, shape) in zip(code["variables"], told.variables, strict=True):
        is_pointer = item.text.endswith("*")
        if (*shape,) != variable["shape"] or not (is_pointer or _is_alike(item, variable["item"])):
            yield f"the type of {variable['c_name']}"
    numbers = code["claims"]["numbers"].items()
    for (field, number), (item,) in zip(numbers, told.kernels[count:], strict=True):
        if not _is_alike(item, {"number": number}):
            yield f"the type of {field}"


def _fat_binary(major: int, outputs: dict[str, Output]) -> bytes:
    nvfatbin = importlib.import_module(f"cuda_enums.cu{major}.nvfatbin")
    # Unpacking would cost time at each first launch, and a wheel is compressed anyway.
    handle = nvfatbin.create(["-compress=false"], 1)
    try:
        for target, output in outputs.items():
            family, _, number = target.partition("_")
            image = output.build.image
            if family == "sm":
                nvfatbin.add_cubin(handle, image, len(image), number, target)
            else:
                nvfatbin.add_ptx(handle, image, len(image) + 1, number, target, "")
        return bytes(nvfatbin.get(handle))
    finally:
        nvfatbin.destroy(handle)
