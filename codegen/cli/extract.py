"""`extract`."""

import os
import re
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from difflib import unified_diff
from pathlib import Path

from .. import disk
from ..errors import InputError, Location
from ..formats.files import load_spec, own_overrides, save_spec
from ..formats.overrides import shaping_options
from ..formats.scalars import is_identifier
from ..formats.spec import check_module_name, write_spec
from ..headers.requests import Extracted, Request, extract_api, extract_headers, extract_kernels
from ..headers.sharing import named_import
from ..lower.overrides.dependencies import NONE
from ..model.c_types import parse_type
from ..model.decisions import APIS, RECIPES
from ..model.declarations import Spec
from ..model.targets import TARGETS
from ..project import check_status


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("extract", help="read headers and write a spec")
    parser.set_defaults(run=_run)
    option = parser.add_argument
    option("headers", nargs="*", type=Path, metavar="HEADER")
    option("--api", choices=(*APIS, *RECIPES), help="read this CUDA API instead of HEADER")
    option("--module", metavar="NAME", help="the module to generate (default: the API's name)")
    option("-o", "--output", type=Path, required=True, metavar="SPEC")
    option("--check", action="store_true", help="write nothing; print the diff and exit 1 if stale")
    option("--library", default="", metavar="FILE", help="take the functions too, to call in FILE")
    option("--kernels", action="store_true", help="read a .cu file, and take its kernels too")
    option(
        "--instance",
        action="append",
        default=[],
        metavar="NAME=KERNEL",
        help="with --kernels: take a template's instance, as in 'fill_f64=fill<double>'",
    )
    option(
        "--import",
        dest="imports",
        action="append",
        default=[],
        metavar="MODULE",
        help="use its classes for the types that it has; or give its spec's path",
    )
    option("--status", default="", metavar="TYPE", help="the type that says whether a call worked")
    option("--language", choices=("c", "c++"), default="", help="default: by the header's suffix")
    option("--std", default="", metavar="STD", help="such as c23 or c++17")
    option(
        "--target",
        action="append",
        default=[],
        choices=TARGETS,
        help="default: this machine, or all for --api",
    )
    option("--docs", action=BooleanOptionalAction, help="keep comments (default: all but NVIDIA's)")
    option("--left-out", action="store_true", help="list what is not taken, with the reasons")
    option(
        "--cuda-version", type=int, default=0, metavar="N", help="as in 12090, if no header says"
    )
    option("-I", dest="include_dirs", action="append", default=[], type=Path, metavar="DIR")
    option("-D", dest="defines", action="append", default=[], metavar="X[=V]")
    for name, metavar, text in (
        ("--enum", "NAME=PATTERN", "make an enum of the constants that match, or FIRST..LAST"),
        ("--select", "PATTERN", "keep only the enums and constants that match"),
        ("--functions", "PATTERN", "keep only the functions that match, and what they need"),
        ("--exclude", "PATTERN", "drop the enums and constants that match"),
        ("--flags", "PATTERN", "make the enums that match IntFlag"),
        ("--strip-prefix", "[PATTERN=]PREFIX", "take PREFIX off the names of members"),
        ("--rename", "OLD=NEW", "rename an enum, a constant or ENUM.MEMBER"),
    ):
        option(name, action="append", default=[], metavar=metavar, help=text)
    option(
        "--no-functions",
        dest="functions",
        action="append_const",
        const=NONE,
        help="keep only what --select names",
    )


def _check(options: Namespace) -> None:
    if bool(options.headers) == bool(options.api):
        raise InputError("extract takes either headers or --api")
    if not (options.module or options.api):
        raise InputError("extract needs --module NAME to go with a header")
    if options.api and (options.language == "c++" or options.library):
        raise InputError("--api reads CUDA's C interface; leave --language and --library out")
    if options.cuda_version and not 1000 <= options.cuda_version < 1_000_000:
        raise InputError("--cuda-version: write the version as CUDA does: 13050 for 13.5")
    if options.output.resolve() in (header.resolve() for header in options.headers):
        raise InputError(f"{options.output}: the spec would replace its own header")
    if options.imports and not (options.library or options.api):
        raise InputError("--import needs --library")
    if {*options.functions} == {NONE} and not options.select:
        raise InputError("--no-functions needs --select, to say what to keep")
    if options.status and not options.library:
        raise InputError("--status needs --library")
    try:
        parse_type(options.status or "int")
    except ValueError as error:
        raise InputError(f"--status: {error}") from None


def _instances(options: Namespace) -> dict[str, str]:
    """Also check the other options of --kernels."""
    if options.instance and not options.kernels:
        raise InputError("--instance needs --kernels")
    if options.kernels and (len(options.headers) != 1 or options.library or options.target):
        raise InputError("--kernels takes one file, and no --api, --library or --target")
    if options.kernels and (options.rename or options.strip_prefix or options.functions):
        raise InputError("with --kernels, rename and skip things in the overrides")
    instances: dict[str, str] = {}
    for each in options.instance:
        name, _, kernel = (part.strip() for part in each.partition("="))
        if not (is_identifier(name) and re.fullmatch(r"[\w(:][\w:<>,.()\[\] *&+-]*", kernel)):
            raise InputError(f"--instance {each}: write it as in 'fill_f64=fill<double>'")
        if instances.setdefault(name, kernel) != kernel:
            raise InputError(f"--instance: two are named {name}")
    return instances


def _run(options: Namespace) -> int:
    _check(options)
    shaping = (options.select, options.exclude, options.flags, options.strip_prefix, options.rename)
    request = Request(
        check_module_name(options.module or options.api, Location("--module")),
        options.include_dirs,
        options.defines,
        keep_docs=options.docs,
        options=shaping_options(*shaping, options.enum, options.functions),
        overrides=own_overrides(options.output),
        language=options.language,
        standard=options.std,
        targets=options.target,
        # A path must lead to the file from whatever folder the module is used in.
        library=os.path.abspath(options.library)
        if os.path.dirname(options.library)
        else options.library,
        status=" ".join(options.status.split()),
        imports=[named_import(name, options.output) for name in options.imports],
        cuda_version=options.cuda_version,
        folder=options.output.parent,
        instances=_instances(options),
    )
    if options.kernels:
        extracted = extract_kernels(request, options.headers[0])
    elif options.api:
        extracted = extract_api(request, options.api, options.cuda_version)
    else:
        extracted = extract_headers(request, options.headers)
    if options.status:
        check_status(extracted.spec)
    if options.check:
        return _drift(options.output, extracted.spec)
    _report(extracted, save_spec(options.output, extracted.spec), options)
    return 0


def _drift(path: Path, spec: Spec) -> int:
    """Both are written anew, so that a comment or another layout of the file is no difference."""
    old = write_spec(load_spec(path)) if disk.exists(path) else ""
    names = str(path), f"{path} (from the headers)"
    lines = [*unified_diff(old.splitlines(), write_spec(spec).splitlines(), *names, lineterm="")]
    if lines:
        print(*lines, sep="\n")
        print(f"{path} is stale: run without --check, and generate again", file=sys.stderr)
    return int(bool(lines))


def _report(extracted: Extracted, is_written: bool, options: Namespace) -> None:
    spec, omissions = extracted.spec, extracted.omissions
    counts = f"{len(spec.enums)} enums, {len(spec.constants)} constants"
    if spec.api or spec.library:
        counts += f", {len(spec.structs)} structs, {len(spec.functions)} functions"
    elif spec.source:
        counts += f", {len(spec.structs)} structs, {len(spec.kernels)} kernels"
    print(f"{'wrote' if is_written else 'unchanged:'} {options.output} ({counts})")
    if omissions:
        print(
            f"left out {len(omissions)} names"
            + ("" if options.left_out else "; --left-out lists them")
        )
    for each in (*(omissions if options.left_out else ()), *extracted.notes):
        print(f"{each.location}: {each.name}: {each.reason}")
    if extracted.elsewhere:
        files = ", ".join(f"{count} in {file}" for file, count in extracted.elsewhere)
        print(
            f"no function is the header's own; there are {files}. Name that header too",
            file=sys.stderr,
        )
    elif not (spec.enums or spec.constants or spec.has_layouts):
        print(
            "nothing was found. If it is in a header that this one includes, name that folder with "
            "-I; if it is behind `#ifdef __cplusplus`, pass --language c++",
            file=sys.stderr,
        )
