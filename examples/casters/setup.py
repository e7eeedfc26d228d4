"""Four extensions that pass the same enums.

cuda-enums extract dtype.hpp --module engine_enums -o engine_enums.yaml
python setup.py build_ext --inplace
"""

from pathlib import Path

import nanobind
import pybind11
from cuda_enums.codegen.packaging import spec_extensions
from Cython.Build import cythonize
from setuptools import Extension, setup

import cuda_enums

enums = spec_extensions(["engine_enums.yaml"], casters=["pybind11", "nanobind"])
include = [".", cuda_enums.get_include()]
nanobind_root = Path(nanobind.include_dir()).parent

setup(
    name="casters-example",
    packages=[],
    ext_modules=[
        *enums,
        Extension("with_c", ["with_c.c"], include),
        *cythonize(
            Extension("with_cython", ["with_cython.pyx"], include),
            # Only an editable install of cuda-enums needs the second folder.
            include_path=[".", str(Path(cuda_enums.__file__).parent.parent)],
        ),
        Extension(
            "with_pybind11",
            ["with_pybind11.cpp"],
            [*include, pybind11.get_include()],
            extra_compile_args=["-std=c++17", "-fvisibility=hidden"],
        ),
        Extension(
            "with_nanobind",
            ["with_nanobind.cpp", str(nanobind_root / "src/nb_combined.cpp")],
            [*include, nanobind.include_dir(), str(nanobind_root / "ext/robin_map/include")],
            extra_compile_args=["-std=c++17", "-fvisibility=hidden", "-fno-strict-aliasing"],
        ),
    ],
)
