#include <nanobind/nanobind.h>

#include "dtype.hpp"
// After the library's header. There is nothing to write for each enum.
#include "engine_enums_nanobind.h"

using namespace engine;

NB_MODULE(with_nanobind, m) {
    m.def("widen", [](DType type) { return type == DType::kByte ? DType::kInt32 : type; });
    m.def("layout_from_file", [](long long code) { return static_cast<Layout>(code); });
    m.def("describe", [](DType) { return "a dtype"; });
    m.def("describe", [](Layout) { return "a layout"; });
    m.def("describe", [](const char *) { return "text"; });
}
