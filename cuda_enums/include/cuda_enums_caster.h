// What the pybind11 and nanobind casters share.
#pragma once

#include <atomic>
#include <limits>
#include <type_traits>

#include "cuda_enums.h"

#define CUDA_ENUMS_BOUND_TWICE                                                                \
    "this enum crosses to Python through a cuda-enums caster: remove its enum_ binding, and " \
    "import the class from its generated module"

namespace cuda_enums {

template <typename...>
constexpr bool never = false;

// Stands in for a binder's enum_ class, so that binding the enum a second time does not compile.
struct BoundTwice {
    template <typename... Args>
    explicit BoundTwice(Args &&...) {
        static_assert(never<Args...>, CUDA_ENUMS_BOUND_TWICE);
    }
    template <typename... Args>
    BoundTwice &value(Args &&...) { return *this; }
    BoundTwice &export_values() { return *this; }
    void finalize() {}
};

template <typename Enum>
struct Conversion {
    using Number = typename std::underlying_type<Enum>::type;

    // Returns null with an exception set if the module cannot be imported.
    static const CudaEnumsTable *table(const char *module, const char *name) {
        // Not a guarded static: its lock, held over an import, could deadlock with the GIL.
        static std::atomic<const CudaEnumsTable *> known{nullptr};
        const CudaEnumsTable *found = known.load(std::memory_order_acquire);
        if (!found) {
            found = cuda_enums_import_table(module, name);
            known.store(found, std::memory_order_release);
        }
        return found;
    }

    static PyObject *to_python(const CudaEnumsTable *table, Enum value) {
        if (!table) return nullptr;
        if (std::is_signed<Number>::value) {
            return cuda_enums_from_signed(table, static_cast<int64_t>(value));
        }
        return cuda_enums_from_unsigned(table, static_cast<uint64_t>(value));
    }

    // A plain integer counts as a conversion, so that an overload which takes an int goes first.
    static bool from_python(const CudaEnumsTable *table, PyObject *object, bool may_convert,
                            Enum *value) {
        bool is_member = Py_TYPE(object) == table->type;
        if (!is_member && !may_convert) return false;
        uint64_t bits;
        int is_negative;
        if (table->to_bits(table, object, &bits, &is_negative) < 0) {
            PyErr_Clear();
            return false;
        }
        // The bindings read a C enum as an int even where the compiler makes it unsigned.
        int64_t lowest = is_member && sizeof(Number) == sizeof(int)
                             ? std::numeric_limits<int>::min()
                             : static_cast<int64_t>(std::numeric_limits<Number>::min());
        // And flags are unsigned even where the compiler makes them signed.
        uint64_t highest = is_member ? UINT64_MAX >> (64 - 8 * sizeof(Number))
                                     : static_cast<uint64_t>(std::numeric_limits<Number>::max());
        if (is_negative ? static_cast<int64_t>(bits) < lowest : bits > highest) return false;
        *value = static_cast<Enum>(static_cast<Number>(bits));
        return true;
    }
};

}  // namespace cuda_enums
