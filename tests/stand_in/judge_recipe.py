"""`judge_recipe SPEC LIBRARY`: nvmath-python judges a recipe's outputs, over a stand-in.

It prints how many functions it compared. It is a program so that no real library is loaded.
"""

import importlib
import inspect
import os
import re
import sys
from pathlib import Path

from codegen.formats.files import load_spec
from codegen.model.c_types import Pointer, Types, is_const, parse_type
from cuda_enums.driver import CUdeviceptr

from .library import StandIn

ADDRESS = 0x1000
# By a pattern of the function's name: why the two differ.
DIFFERENT = {}


def flat(result):
    if isinstance(result, tuple | list):
        return [number for each in result for number in flat(each)]
    return [] if result is None else [int(result)]


def accepted(function, candidates):
    """Call it with the first kind of argument that each parameter takes."""
    names = list(inspect.signature(function).parameters)
    choices = dict.fromkeys(names, 0)
    while True:
        try:
            return function(*(candidates(name)[choices[name]] for name in names))
        except TypeError as error:
            choices[next(name for name in names if re.match(rf"{name}\b", str(error)))] += 1


def compare(spec, library):
    ours = importlib.import_module(spec.module).checked
    theirs = importlib.import_module(f"nvmath.bindings.{spec.module.replace('lt', 'Lt')}")
    types = Types(spec)

    def answer(call):
        for index, param in enumerate(library.functions[call.name].params):
            pointer = types.resolve(parse_type(param.type))
            is_output = isinstance(pointer, Pointer) and not is_const(pointer.target)
            if is_output and call[param.name].value > 16 * ADDRESS:
                call[param.name].store(1 + index % 2, 4)

    library.answer = answer
    for function in vars(theirs).values():
        found = re.search(r"(?:seealso::|See) `(\w+)`", function.__doc__ or "")
        if isinstance(function, type) or not found or not hasattr(ours, found[1]):
            continue
        signature = function.__doc__.partition("\n")[0]
        given = [
            ADDRESS if re.search(rf"intptr_t {each}\b", signature) else 1
            for each in inspect.signature(function).parameters
        ]
        try:
            wanted = flat(function(*given))
            got = flat(accepted(getattr(ours, found[1]), lambda _: (1, [1], CUdeviceptr(ADDRESS))))
        except Exception as error:
            wanted, got = None, repr(error)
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
