"""Builds the peers. benchmarks/prepare.py runs this in a folder that it has filled."""

import os
from pathlib import Path

import cffi
import nanobind
import pybind11
from Cython.Build import cythonize
from setuptools import Extension, setup

import cuda_enums

nanobind_root = Path(nanobind.include_dir()).parent
INCLUDE = [".", os.environ["CUDA_INCLUDE"], cuda_enums.get_include(), pybind11.get_include()]
INCLUDE += [nanobind.include_dir(), str(nanobind_root / "ext/robin_map/include")]
FLAGS = ["-std=c++17", "-O2", "-g0", "-DNDEBUG", "-fvisibility=hidden", "-fno-strict-aliasing"]
FLAGS += ["-fno-plt"]


def peer(name: str, sources: list[str], *macros: str) -> Extension:
    defines: list[tuple[str, str | None]] = [("MODULE", name), *((each, "1") for each in macros)]
    return Extension(name, sources, INCLUDE, defines, extra_compile_args=FLAGS)


zstd = cffi.FFI()
zstd.cdef("""
    typedef ... ZSTD_CCtx;
    typedef enum { ZSTD_c_compressionLevel, ... } ZSTD_cParameter;
    ZSTD_CCtx *ZSTD_createCCtx(void);
    size_t ZSTD_CCtx_setParameter(ZSTD_CCtx *, ZSTD_cParameter, int);
    size_t ZSTD_findFrameCompressedSize(const void *, size_t);
    size_t ZSTD_compressBound(size_t);
""")
zstd.set_source("zstd_by_cffi", "#include <zstd.h>", libraries=["zstd"])
by_hand = peer("by_hand", ["by_hand.c"])
by_hand.extra_compile_args, by_hand.extra_objects = FLAGS[1:], [os.environ["IDLE_DRIVER"]]

with_pybind11 = ["bound_by_pybind11.cpp"]
with_nanobind = ["bound_by_nanobind.cpp", str(nanobind_root / "src/nb_combined.cpp")]
setup(
    name="peers",
    packages=[],
    ext_modules=[
        *cythonize(["from_c.pyx", "cpdef_enum.pyx"], quiet=True),
        by_hand,
        zstd.distutils_extension(),
        peer("pybind11_enum", with_pybind11),
        peer("pybind11_native", with_pybind11, "NATIVE"),
        peer("pybind11_caster", with_pybind11, "CASTER"),
        peer("nanobind_enum", with_nanobind),
        peer("nanobind_caster", with_nanobind, "CASTER"),
    ],
    # The variants share sources, so they must not share object files.
    options={"build_ext": {"force": True}},
)
