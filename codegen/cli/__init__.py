"""The `cuda-enums` command. Only this package prints or exits."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from ..errors import InputError
from ..inquire.info import Libraries
from . import extract, gate, generate, inquire


def main(arguments: Sequence[str] | None = None, libraries: Libraries | None = None) -> int:
    """Run a command. `libraries` comes from the compiled package, which this one never imports."""
    parser = argparse.ArgumentParser(
        prog="cuda-enums",
        description="Generate Cython bindings with fast enums from C headers.",
        epilog="Exit status: 0 fine, 1 a check failed, 2 bad input.",
    )
    parser.set_defaults(libraries=libraries)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (extract, generate, inquire, gate):
        group.add_commands(commands.add_parser)
    options = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return status
