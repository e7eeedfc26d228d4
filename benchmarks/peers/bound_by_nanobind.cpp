// Built twice: with nanobind's own enum, and with the generated caster.
#include <nanobind/nanobind.h>

#include <driver_types.h>
#ifdef CASTER
#include "runtime_nanobind.h"
#endif

#define DEFINE_MODULE(name) NB_MODULE(name, m)

DEFINE_MODULE(MODULE) {
#ifndef CASTER
#define MEMBER(name) .value(#name, name)
    nanobind::enum_<cudaError_t>(m, "E", nanobind::is_arithmetic())
#include "members.h"
        ;
#endif
    m.def("echo", [](cudaError_t error) { return error; });
}
