# What generated bindings call. A change here needs a new CUDA_ENUMS_CORE_INTERFACE, in
# include/cuda_enums_calls.h.

from cpython.object cimport PyObject, PyTypeObject
from libc.stdint cimport uint64_t

from cuda_enums.capi cimport Table


cdef extern from "cuda_enums_calls.h":
    ctypedef struct Parameter "CudaEnumsParameter":
        uint64_t high
        PyTypeObject *cls
        PyObject *converter
        const char *name
        size_t least
        int options

    ctypedef struct FunctionHead "CudaEnumsFunctionHead":
        Py_ssize_t plain_count
        Parameter *parameters
        void *address
        size_t returns_status
        uint64_t (*convert)(Call *, int) except? 0xFFFFFFFFFFFFFFFF
        void *(*find)(Call *) except NULL
        object (*enter_slowly)(PyObject *, PyObject **, Py_ssize_t, PyObject *)
        PyObject *(*finish)(Call *, PyObject *) noexcept

    ctypedef struct Call "CudaEnumsCall":
        PyObject **given
        Parameter *parameters
        FunctionHead *function
        size_t size
        PyObject *held
        void *exports
        unsigned int progress
        PyObject *status
        PyObject *ending
        uint64_t room[408]

    # The body behind the entry returns None, its one output or a tuple of them.
    ctypedef struct Body "CudaEnumsBody":
        PyObject *(*entry)(PyObject *, PyObject **, Py_ssize_t, PyObject *) noexcept
        const char *rows

    uint64_t integer "cuda_enums_integer"(Call *call, int at) except? 0xFFFFFFFFFFFFFFFF
    uint64_t handle "cuda_enums_handle"(Call *call, int at) except? 0xFFFFFFFFFFFFFFFF
    uint64_t sized_handle "cuda_enums_sized"(Call *, int at, size_t) except? 0xFFFFFFFFFFFFFFFF
    void *address_or "cuda_enums_address_or"(
        void *(*other)(Call *, int, size_t) except? <void *>1, Call *, int at, size_t
    ) except? <void *>1
    bint likely "cuda_enums_likely"(bint condition) nogil
    void *function "cuda_enums_function"(Call *call) except NULL

# Defining a module.
cdef object define_library(dict module, dict description)
cdef int define_functions(object types, const Body *bodies, const char **docs) except -1
cdef int define_status(
    object types, const char *cls, const char *field, tuple success, bint raises, const char *error
) except -1
cdef int finish_checked(object types, const char *handwritten) except -1
cdef object define_kernel_class(object types)
cdef object define_program_class(object types)
cdef int define_kernels(types, const void *image, size_t, const char *contents, dict) except -1
cdef object call_python(const char *module, const char *function, object argument)
cdef object converter_named(object types, const char *spelling)
cdef object define_handle(object types, const char *row)
cdef object define_struct(object types, const char *names, size_t size, size_t, const char *fields)
cdef const Table *import_enum(dict module, const char *origin, const char *names) except NULL
cdef int import_class(types, const char *origin, const char *names, size_t, const char *) except -1
cdef int check_members(dict module, const char *name, const char *origin, const char *) except -1
cdef int check_type(dict module, const char *name, const char *origin, const char *) except -1
cdef int define_attribute_types(object types, const char *enum_name, const char *rows) except -1

# Arguments. `at` is a place in the function's row.
cdef double real(Call *call, int at) except? -1
cdef bint is_wanted(Call *call, int at) except -1
cdef void *text(Call *call, int at) except? NULL
cdef void *buffer(Call *call, int at, size_t size) except? <void *>1
cdef void *pointer(Call *call, int at, size_t size) except? <void *>1
cdef void *scalar(Call *call, int at) except? <void *>1
cdef void *selected_scalar(Call *call, int at, long long member, long long other) except? <void *>1
cdef void *asked_scalar(Call *call, int at, int subject, long long question) except? <void *>1
cdef void *struct_pointer(Call *call, int at) except? <void *>1
cdef void *struct_value(Call *call, int at) except NULL
cdef void *sequence(Call *call, int at, size_t count) except? NULL
cdef void *kernel_arguments(Call *call, int at, size_t function) except? <void *>1
cdef void *callback(Call *call, int at) except? NULL
cdef object shared_array(Call *call, int at, size_t count)
cdef object updated_handle(Call *call, int at)
cdef object attribute_in(Call *call, int at, long long member, Py_ssize_t count, size_t size)
cdef object option_values(Call *call, int at, object members, size_t count)
cdef size_t length(Call *call, int at, long long count) except? 0xFFFFFFFF
cdef size_t counted(Call *call, int at, size_t count) except? 0xFFFFFFFF
cdef size_t selected_size(Call *call, int at, long long member) except? 0
cdef size_t known_size(Call *call, int at, long long member) except? 0
cdef void *selected_pointer(Call *call, int at, long long member, size_t count) except? <void *>1
cdef bint is_given(Call *call, int at) noexcept
cdef bint is_array(Call *call, int at) except -1
cdef int check_each_size(Call *call, int at, int sizes_at, size_t count) except -1
cdef bint has_place(Call *call, int at, bint takes_number) except -1
cdef int require_place(Call *call, int at, bint is_on_device) except -1
cdef enum:
    NO_ANSWER = -0x7FFFFFFF
cdef long long answer(
    Call *call, const char *function, int subject, long long, long long
) except? -2

# Outputs.
cdef object null_handle(Call *call, int at)
cdef void *room_to_grow(Call *call, int at, object struct) except NULL
cdef int take_ungrown(Call *call, int at, object struct, const void *room) except -1
cdef object output(Call *call, int at, uint64_t bits)
cdef object both(Call *call, object first, object second)
cdef object out_struct(Call *call, int at)
cdef object out_array(Call *call, int at, size_t count)
cdef list borrowed_items(Call *call, int at, const void *address, size_t count)
cdef object to_fill(Call *call, int at)
cdef void *room_in(Call *call, int at, object output, size_t size) except NULL
cdef object filled(Call *call, object output)
cdef object attribute_out(Call *call, int at, long long member, Py_ssize_t count, size_t size)
cdef object out_attributes(Call *call, int at, object members, object sizes, size_t count)

# Lists that grow, and structs that are made for a call.
cdef enum:
    MOST_ATTEMPTS = 16
cdef object out_list(Call *call, int at, size_t count)
cdef size_t length_of_list(object array) noexcept
cdef bint grow(int attempt, bint is_done, bint is_short, size_t count, tuple arrays) except -1
cdef object listed(Call *call, int at, object array, size_t count)
cdef object first_of(list values)
cdef object marked(object array, object end)
cdef object one_or_all(list values)
cdef object trimmed(object value, size_t count)
cdef list items_before(list values, object end)
cdef object records(Call *call, int at, const char *keys)
cdef int pack_field(Call *call, int at, object packed, const char *name) except -1
cdef int check_packed(Call *call, int at, object packed) except -1
cdef int make_room(object packed, const char *names) except -1
cdef bint grow_field(int attempt, bint is_done, bint is_short, packed, const char *names) except -1
cdef list older_structs(Call *call, object struct, const char *names)
cdef int take_older(object struct, object older) except -1
cdef void *renewed(object struct) except NULL
cdef object field_of(object packed, const char *name)

# Around the C call.
cdef void *query(Call *call) except NULL
cdef void *status_struct(Call *call) except NULL
cdef int note_status(Call *call, long long code) except -1
cdef int last_error(Call *call, int code, bint clears) except? -1
cdef object failure_of(Call *call, long long code)
cdef object failure_with(Call *call, long long code, tuple outputs)
cdef void note_success(Call *call) noexcept
cdef object held_so_far(Call *call)
cdef object held_since(Call *call, int at, object mark, object owner)
cdef int keep_in(Call *call, int at, uint64_t handle, object slot, object kept) except -1
cdef int defer(Call *call, int change) except -1
cdef bint is_finished(Call *call) except -1
cdef int negative_count(Call *call, long long count) except -1
cdef object take_kept(Call *call, int at, uint64_t handle)
cdef int keep_again(Call *call, int at, uint64_t handle, object kept) except -1

# Sizes, and what the converters above make.
cdef size_t times(size_t count, size_t size) noexcept
cdef size_t plus(size_t count, size_t more) noexcept
cdef size_t less(size_t count, size_t fewer) noexcept
cdef size_t blocks(size_t size, size_t block_size) noexcept
cdef size_t pitched(size_t pitch, size_t width, size_t height) noexcept
cdef size_t strided(long long count, long long step) noexcept
cdef object padded_bytes(size_t size)
cdef object decoded(const void *text)
cdef object new_struct(object converter)
cdef list items(object array)
cdef int update_items(object array) except -1
cdef void *data(object value) noexcept
cdef size_t attribute_size(object slot) noexcept
cdef object attribute_value(object slot)
cdef list attribute_values(object pointers)
cdef size_t size_of(object cls) except? 0
