"""`run`."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence

from ..errors import InputError

_USAGE = "[PYTHON_OPTION]... SCRIPT | COMMAND | -m MODULE [ARG]..."


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    # With no prefix that an argument can have, every option is left for the program.
    parser = add(
        "run",
        help="run a program on our modules in place of cuda.bindings'",
        prefix_chars="\0",
        add_help=False,
    )
    parser.set_defaults(run=_run)
    parser.add_argument("command", nargs="...")


def _option_letters(arguments: Sequence[str]) -> str:
    """Return those of Python's own options that take no value."""
    letters, rest = "", iter(arguments)
    while found := re.fullmatch(r"-(?=\w)([^cmWX]*)([cmWX]?)(.*)", next(rest, ""), re.DOTALL):
        letters += found[1]
        if found[2] in ("c", "m"):
            break
        if found[2] and not found[3]:
            next(rest, "")
    return letters


def _run(options: Namespace) -> int:
    command = options.command[options.command[:1] == ["--"] :]
    if command[:1] in (["-h"], ["--help"]):
        print(f"usage: cuda-enums run {_USAGE}\n\nAs `python`, after cuda_enums.install().")
        return 0
    if not command:
        raise InputError(f"usage: cuda-enums run {_USAGE}")
    for letter in sorted(set("EIS").intersection(_option_letters(command))):
        raise InputError(f"with -{letter}, Python would skip the switch; call cuda_enums.install()")
    if not options.libraries:
        raise InputError("run needs the built package: use `cuda-enums` or `python -m cuda_enums`")
    try:
        status: int = options.libraries.run_switched(command)
    except ImportError as error:
        raise InputError(str(error)) from None
    return status
