"""`extract`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from pathlib import Path

from .. import disk
from ..errors import InputError, Location
from ..formats.overrides import shaping_options
from ..formats.spec import check_module_name, write_spec
from ..headers.requests import Request, extract_api, extract_headers
from ..model.declarations import APIS
from ..project import own_overrides

_CPP_SUFFIXES = (".hpp", ".hh", ".hxx", ".h++", ".cuh", ".cpp", ".cc")


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("extract", help="read headers and write a spec")
    parser.set_defaults(run=_run)
    option = parser.add_argument
    option("headers", nargs="*", type=Path, metavar="HEADER")
    option("--api", choices=APIS, help="read this CUDA API instead of HEADER")
    option("--module", metavar="NAME", help="the module to generate (default: the API's name)")
    option("-o", "--output", type=Path, required=True, metavar="SPEC")
    option("--language", choices=("c", "c++"), help="default: by the header's suffix")
    option("--docs", action=BooleanOptionalAction, help="keep comments (default: except for --api)")
    option(
        "--cuda-version", type=int, default=0, metavar="N", help="as in 12090, if no header says"
    )
    option("-I", dest="include_dirs", action="append", default=[], type=Path, metavar="DIR")
    option("-D", dest="defines", action="append", default=[], metavar="X[=V]")
    for name, metavar, text in (
        ("--select", "PATTERN", "keep only the enums and constants that match"),
        ("--exclude", "PATTERN", "drop the enums and constants that match"),
        ("--flags", "PATTERN", "make the enums that match IntFlag"),
        ("--strip-prefix", "[PATTERN=]PREFIX", "take PREFIX off the names of members"),
        ("--rename", "OLD=NEW", "rename an enum, a constant or ENUM.MEMBER"),
    ):
        option(name, action="append", default=[], metavar=metavar, help=text)


def _run(options: Namespace) -> int:
    headers: list[Path] = options.headers
    if bool(headers) == bool(options.api):
        raise InputError("extract takes either headers or --api")
    if not (options.module or options.api):
        raise InputError("extract needs --module NAME to go with a header")
    if options.api and options.language == "c++":
        raise InputError("--api reads CUDA's C interface; leave --language out")
    if options.cuda_version and not 1000 <= options.cuda_version < 1_000_000:
        raise InputError("--cuda-version: write the version as CUDA does: 13050 for 13.5")
    if options.output.resolve() in (header.resolve() for header in headers):
        raise InputError(f"{options.output}: the spec would replace its own header")
    request = Request(
        check_module_name(options.module or options.api, Location("--module")),
        options.include_dirs,
        options.defines,
        keep_docs=not options.api if options.docs is None else options.docs,
        options=shaping_options(
            options.select, options.exclude, options.flags, options.strip_prefix, options.rename
        ),
        overrides=own_overrides(options.output),
    )
    if options.api:
        spec = extract_api(request, options.api, options.cuda_version)
    else:
        is_cpp = any(header.suffix.lower() in _CPP_SUFFIXES for header in headers)
        spec = extract_headers(request, headers, options.language or ("c++" if is_cpp else "c"))
    is_written = disk.write_all({options.output: write_spec(spec).encode()})
    counts = f"{len(spec.enums)} enums, {len(spec.constants)} constants"
    if spec.api:
        counts += f", {len(spec.structs)} structs, {len(spec.functions)} functions"
    print(f"{'wrote' if is_written else 'unchanged:'} {options.output} ({counts})")
    return 0
