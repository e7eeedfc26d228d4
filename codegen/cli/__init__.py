"""The `cuda-enums` command. Only this package prints or exits."""

import argparse
import contextlib
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence

from ..errors import InputError
from ..inquire.info import Libraries
from . import extract, gate, generate, inquire, run


@contextlib.contextmanager
def _signals_as_exits() -> Iterator[None]:
    """An exception unwinds the stack, which stops the children and removes half-written files."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    names = ("SIGTERM", "SIGHUP", "SIGQUIT") if is_main_thread else ()
    with contextlib.ExitStack() as stack:
        for number in (getattr(signal, name) for name in names if hasattr(signal, name)):
            # One that is ignored, as under nohup, stays so.
            if signal.getsignal(number) is signal.SIG_DFL:
                signal.signal(number, lambda caught, _: sys.exit(128 + caught))
                stack.callback(signal.signal, number, signal.SIG_DFL)
        yield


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
    try:
        with _signals_as_exits():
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
    return status
