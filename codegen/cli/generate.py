"""`generate` and `build`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from ..build.compiler import compile_modules
from ..build.device_code import CodeOptions, check_options, code_header
from ..build.folder import OutputFolder
from ..ctypes_backend.file import render_ctypes
from ..emit.render import BINDERS, code_header_name, module_path
from ..errors import InputError
from ..model.targets import TARGETS, host
from ..project import for_each_spec, generate, generate_plain, plan_modules, spec_files


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    generator = add("generate", help="write .pyx, .pxd and .pyi files from specs")
    generator.set_defaults(run=_run, compiles=False)
    generator.add_argument(
        "--check", action="store_true", help="write nothing; print the diff and exit 1 if stale"
    )
    generator.add_argument(
        "--target",
        action="append",
        default=[],
        choices=TARGETS,
        help="default: the spec's own. With --ctypes it may repeat",
    )
    forms = generator.add_mutually_exclusive_group()
    forms.add_argument(
        "--ctypes",
        action="store_true",
        help="write only NAME.py, with the structs and functions too",
    )
    forms.add_argument(
        "--python", action="store_true", help="write only NAME.py, with the enums and constants"
    )
    builder = add("build", help="generate, then compile")
    builder.set_defaults(
        run=_run, compiles=True, check=False, python=False, ctypes=False, target=[host()]
    )
    builder.add_argument(
        "--arch",
        action="append",
        default=[],
        help="for kernels, as in 90a (default: each major one)",
    )
    builder.add_argument("--code", type=Path, metavar="FILE", help="kernels that nvcc has built")
    for parser in (generator, builder):
        parser.add_argument("specs", nargs="+", type=Path, metavar="SPEC")
        parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
        parser.add_argument(
            "--casters", action="append", default=[], choices=BINDERS, help="also write C++ casters"
        )


def _run(options: Namespace) -> int:
    is_plain = options.python or options.ctypes
    if is_plain and options.casters:
        form = "--ctypes" if options.ctypes else "--python"
        raise InputError(f"--casters needs a compiled module; leave {form} out")
    targets = [*dict.fromkeys(options.target)] or [""]
    if targets[1:] and not options.ctypes:
        raise InputError("only the file of --ctypes serves several targets: give one --target")
    if options.ctypes:
        by_target = (for_each_spec(options.specs, each, lambda source: source) for each in targets)
        made = [render_ctypes(sources) for sources in zip(*by_target, strict=True)]
        plans = [plan for plan, _ in made]
        files = {name: data for _, each in made for name, data in each.items()}
    else:
        plans = plan_modules(options.specs, targets[0])
        files = generate_plain(plans) if options.python else generate(plans, options.casters)
    specs = None if is_plain else spec_files(plans)
    folder = OutputFolder(options.output, files, specs)
    if options.check:
        differences = [line.removesuffix("\n") for line in folder.differences()]
        if differences:
            print(*differences, sep="\n")
            print(
                f"{options.output} is stale: run without --check, or build again", file=sys.stderr
            )
        return int(bool(differences))
    for plan in plans:
        if plan.unbound and not (plan.functions or plan.handwritten or plan.code or is_plain):
            name, reason = plan.unbound[0]
            _progress(
                f"warning: {plan.name} binds none of its {len(plan.unbound)} functions, and its "
                f"report says why. For {name}: {reason}"
            )
    for plan in plans:
        if options.ctypes and (count := len(plan.unbound)):
            _progress(f"{plan.name} leaves out {count} names, and lists them with the reasons")
    if options.compiles:
        folder.check_ownership()
        check_options(plans, for_kernels := CodeOptions(options.arch, options.code))
        headers = {
            code_header_name(plan.name): code_header(plan, plan.code, for_kernels)
            for plan in plans
            if plan.code
        }
        built = compile_modules([plan.name for plan in plans], files | headers, _progress)
        folder = OutputFolder(options.output, files | built, specs)
    changes = folder.write()
    for verb, paths in (("wrote", changes.written), ("removed", changes.removed)):
        for path in paths:
            print(verb, path)
    if not (changes.written or changes.removed):
        print(f"{options.output} is up to date")
    for plan in plans:
        _warn_of_two_modules(options.output / module_path(plan.name))
    return 0


def _warn_of_two_modules(stem: Path) -> None:
    plain = stem.with_suffix(".py")
    built = (path for path in stem.parent.glob(f"{stem.name}.*") if path.suffix in (".so", ".pyd"))
    for path in sorted(built) if plain.exists() else ():
        _progress(f"warning: Python will import {path}, and not {plain}; remove one of them")


def _progress(message: str) -> None:
    print(f"{message}\n", end="", file=sys.stderr, flush=True)
