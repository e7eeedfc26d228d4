"""What PyInstaller cannot see: the imports of compiled modules, and the libraries they load."""

import importlib
import os
from collections.abc import Iterator
from typing import Any

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from cuda_enums import _toolkits as toolkits
from cuda_enums import auto
from cuda_enums._core.loading.loader import Wanted, helpers_beside

_NOT_FOR_PROGRAMS = {"codegen", "specs", "templates", "freezing", "startup", "__main__"}
_STANDARD = ["array", "copyreg", "ctypes", "enum", "inspect", "pickle", "threading", "weakref"]


def _files_in_wheels(api: str) -> Iterator[str]:
    description = importlib.import_module(f"cuda_enums.{api}")._library.description
    for wanted in (Wanted(description, major) for major in toolkits.MAJORS):
        for path in wanted.in_wheels()[:1]:
            yield path
            for part in wanted.facts.get("preload", {}).values():
                yield from helpers_beside(path, part)


def hook(program: Any) -> None:
    imported = {each.identifier for each in program.module_graph.iter_graph()}
    used = {name.rpartition(".")[2] for name in imported if name.startswith("cuda_enums.")}
    # NVIDIA's files are large, so only those of the modules that the program names are taken.
    for api in used.intersection(vars(auto)["__all__"]):
        for path in _files_in_wheels(api):
            site = next(each for each in toolkits.wheel_sites() if path.startswith(each + os.sep))
            program.add_binaries([(path, os.path.relpath(os.path.dirname(path), site))])
    own = collect_submodules("cuda_enums", lambda n: _NOT_FOR_PROGRAMS.isdisjoint(n.split(".")))
    program.add_imports(*own, *_STANDARD)
    program.add_datas(collect_data_files("cuda_enums._core.kernels", subdir="include"))
