"""`judge_recipe SPEC LIBRARY`: nvmath-python judges a recipe's outputs, over a stand-in.

It prints how many functions it compared. It is a program so that no real library is loaded.
"""

import ctypes
import importlib
import inspect
import os
import re
import sys
from pathlib import Path

from codegen.formats.files import load_spec
from codegen.model.c_types import Pointer, Types, is_const, parse_type
from codegen.model.targets import DEFAULT
from cuda_enums.driver import CUdeviceptr

from .library import StandIn

ADDRESS = 0x1000
MEMORY = ctypes.create_string_buffer(1 << 24)
OURS_TAKES = 1, [1], CUdeviceptr(ADDRESS), "text", None
# By a pattern of the function's name: why the two differ.
DIFFERENT = {
    "cufftPlan(.d|Many)$|cublasLt(.*GetAttribute|MatmulAlgo(GetHeuristic|Init|Check))"
    "|cusparse(SpGEMM_(compute|estimateMemory)|SDDMM_bufferSize)": "theirs fills an address",
    "cusparseSpMVOp_bufferSize": "theirs gives an address for the size",
    "cublasLtDisableCpuInstructionsSetMask": "theirs drops the result",
    "curandGetDirectionVectors": "ours has no role for a pointer to arrays, and takes an address",
    "cusparse.*_zeroPivot": "the position is on the device in the handle's other pointer mode",
}


def flat(result):
    if isinstance(result, tuple | list):
        return [number for each in result for number in flat(each)]
    if hasattr(result, "ctypes"):
        return [result.ctypes.data]
    return (
        []
        if result in (None, "", b"")
        else [int(result) if hasattr(result, "__int__") else result.getPtr()]
    )


def outcome(function, *arguments):
    try:
        return flat(function(*arguments))
    except (TypeError, ValueError, RuntimeError) as error:
        return repr(error)


def accepted(function, candidates):
    """Call it with the first kind of argument that each parameter takes."""
    names = list(inspect.signature(function).parameters)
    # The type of a number for these would hang on other arguments.
    choices = {name: 2 if name in ("alpha", "beta") else 0 for name in names}
    while True:
        try:
            return function(*(candidates[choices[name]] for name in names))
        except (TypeError, ValueError) as error:
            refused = [name for name in names if re.match(rf"{name}\b", str(error))]
            if not refused or choices[refused[0]] + 1 == len(candidates):
                raise
            choices[refused[0]] += 1


def compare(spec, library):
    ours = importlib.import_module(spec.module).checked
    theirs = importlib.import_module(f"nvmath.bindings.{spec.module.replace('lt', 'Lt')}")
    types = Types(spec)
    pairs = [getattr(ours, name)() for name in ("float2", "double2") if hasattr(ours, name)]

    def answer(call):
        function = library.functions[call.name]
        if isinstance(types.resolve(parse_type(function.returns)), Pointer):
            call.result.set(ctypes.addressof(MEMORY).to_bytes(8, "little"))
        for index, param in enumerate(function.params):
            pointer, slot = types.resolve(parse_type(param.type)), call[param.name]
            # Any other pointer is one that the caller supplied.
            if (
                isinstance(pointer, Pointer)
                and not is_const(pointer.target)
                and slot.value > ADDRESS
            ):
                if isinstance(target := types.resolve(pointer.target), Pointer):
                    slot.store(ctypes.addressof(MEMORY) + 64 * index)
                else:
                    slot.store(1 + index, DEFAULT.integers.get(target.name, (4,))[0])

    library.answer = answer
    for function in vars(theirs).values():
        found = re.search(r"(?:seealso::|See) `(\w+)`", function.__doc__ or "")
        if isinstance(function, type) or not found or not hasattr(ours, found[1]):
            continue
        signature = function.__doc__.partition("\n")[0]
        given = [
            ADDRESS
            if re.search(rf"intptr_t {each}\b", signature)
            else "text"
            if "log_file" in each
            else 1
            for each in inspect.signature(function).parameters
        ]
        wanted = outcome(function, *given)
        got = outcome(accepted, getattr(ours, found[1]), (*OURS_TAKES, *pairs))
        library.verify()
        yield found[1], wanted, got


if __name__ == "__main__":
    spec, path = load_spec(Path(sys.argv[1])), sys.argv[2]
    os.environ[f"CUDA_ENUMS_{spec.module.upper()}_LIBRARY"] = path
    results = list(compare(spec, StandIn(spec, path)))
    differences = [each for each in results if each[1] != each[2]]
    unexplained = [e for e in differences if not any(re.search(p, e[0]) for p in DIFFERENT)]
    assert not unexplained, "\n".join(map(str, unexplained))
    print(len(results) - len(differences))
