"""The `cuda-enums` command. Only this package prints or exits."""

import argparse
import io
import os
import signal
import sys
import threading
from collections.abc import Sequence

from ..errors import InputError
from ..inquire.info import Libraries
from . import extract, gate, generate, inquire, run


def main(arguments: Sequence[str] | None = None, libraries: Libraries | None = None) -> int:
    """Run a command. `libraries` comes from the compiled package, which this one never imports."""
    parser = argparse.ArgumentParser(
        prog="cuda-enums",
        description="Generate Cython bindings with fast enums from C headers.",
        epilog="Exit status: 0 fine, 1 a check failed, 2 bad input.",
    )
    parser.set_defaults(libraries=libraries)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (extract, generate, inquire, gate, run):
        group.add_commands(commands.add_parser)
    options = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # As an exception it unwinds the stack, which stops the children and removes half-written files.
    is_main_thread = threading.current_thread() is threading.main_thread()
    previous = signal.signal(signal.SIGTERM, lambda *_: sys.exit(143)) if is_main_thread else None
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
    except OSError as error:
        print(f"{error.filename}: {error.strerror}" if error.filename else error, file=sys.stderr)
        return 2
    finally:
        if previous is not None:
            signal.signal(signal.SIGTERM, previous)
    return status
