// The macro behind each line of a generated <module>_pybind11.h.
#pragma once

#include <pybind11/pybind11.h>

#include "cuda_enums_caster.h"

#if PYBIND11_VERSION_MAJOR >= 3
#include <pybind11/native_enum.h>
#define CUDA_ENUMS_PYBIND11_REFUSE_NATIVE(Enum)                  \
    template <>                                                  \
    class native_enum<Enum> : public ::cuda_enums::BoundTwice {  \
        using BoundTwice::BoundTwice;                            \
    };
#else
#define CUDA_ENUMS_PYBIND11_REFUSE_NATIVE(Enum)
#endif

#define CUDA_ENUMS_PYBIND11_CASTER(Enum, Module, Name)                                   \
    namespace PYBIND11_NAMESPACE {                                                       \
    template <>                                                                          \
    class enum_<Enum> : public ::cuda_enums::BoundTwice {                                \
        using BoundTwice::BoundTwice;                                                    \
    };                                                                                   \
    CUDA_ENUMS_PYBIND11_REFUSE_NATIVE(Enum)                                              \
    namespace detail {                                                                   \
    template <>                                                                          \
    class type_caster<Enum> {                                                            \
        using Conversion = ::cuda_enums::Conversion<Enum>;                               \
        static const CudaEnumsTable *table() {                                           \
            const CudaEnumsTable *found = Conversion::table(Module, Name);               \
            if (!found) throw error_already_set();                                       \
            return found;                                                                \
        }                                                                                \
                                                                                         \
      public:                                                                            \
        PYBIND11_TYPE_CASTER(Enum, const_name(Module "." Name));                         \
        bool load(handle source, bool convert) {                                         \
            return Conversion::from_python(table(), source.ptr(), convert, &value);      \
        }                                                                                \
        static handle cast(Enum source, return_value_policy, handle) {                   \
            return Conversion::to_python(table(), source);                               \
        }                                                                                \
    };                                                                                   \
    }                                                                                    \
    }
