"""`run`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from ..errors import InputError

_USAGE = "SCRIPT | -m MODULE [ARG]..."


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


def _run(options: Namespace) -> int:
    command = options.command[options.command[:1] == ["--"] :]
    if command[:1] in (["-h"], ["--help"]):
        print(f"usage: cuda-enums run {_USAGE}\n\nAs `python`, after cuda_enums.install().")
        return 0
    if not command or (command[0].startswith("-") and not command[0].startswith(("-m", "-c"))):
        raise InputError(f"usage: cuda-enums run {_USAGE}")
    if not options.libraries:
        raise InputError("run needs the built package: use `cuda-enums` or `python -m cuda_enums`")
    try:
        status: int = options.libraries.run_switched(command)
    except ImportError as error:
        raise InputError(str(error)) from None
    return status
