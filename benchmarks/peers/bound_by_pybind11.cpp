// Built three times, once for each way that pybind11 can pass the enum.
#include <pybind11/native_enum.h>
#include <pybind11/pybind11.h>

#include <driver_types.h>
#ifdef CASTER
#include "runtime_pybind11.h"
#endif

namespace py = pybind11;

PYBIND11_MODULE(MODULE, m) {
#define MEMBER(name) .value(#name, name)
#if defined(NATIVE)
    py::native_enum<cudaError_t>(m, "E", "enum.IntEnum")
#include "members.h"
        .finalize();
#elif !defined(CASTER)
    py::enum_<cudaError_t>(m, "E")
#include "members.h"
        ;
#endif
    m.def("echo", [](cudaError_t error) { return error; });
}
