// The macro behind each line of a generated <module>_nanobind.h.
#pragma once

#include <nanobind/nanobind.h>

#include "cuda_enums_caster.h"

#define CUDA_ENUMS_NANOBIND_CASTER(Enum, Module, Name)                                       \
    namespace NB_NAMESPACE {                                                                 \
    template <>                                                                              \
    class enum_<Enum> : public ::cuda_enums::BoundTwice {                                    \
        using BoundTwice::BoundTwice;                                                        \
    };                                                                                       \
    namespace detail {                                                                       \
    template <>                                                                              \
    struct type_caster<Enum> {                                                               \
        using Conversion = ::cuda_enums::Conversion<Enum>;                                   \
        NB_TYPE_CASTER(Enum, const_name(Module "." Name))                                    \
        bool from_python(handle source, uint32_t flags, cleanup_list *) noexcept {           \
            const CudaEnumsTable *table = Conversion::table(Module, Name);                   \
            /* A caster cannot raise here, and a failed import must not go unseen. */        \
            if (!table) PyErr_WriteUnraisable(nullptr);                                      \
            bool convert = flags & static_cast<uint32_t>(cast_flags::convert);               \
            return table && Conversion::from_python(table, source.ptr(), convert, &value);   \
        }                                                                                    \
        static handle from_cpp(Enum source, rv_policy, cleanup_list *) noexcept {            \
            return Conversion::to_python(Conversion::table(Module, Name), source);           \
        }                                                                                    \
    };                                                                                       \
    }                                                                                        \
    }
