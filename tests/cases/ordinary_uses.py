"""Ordinary uses that are easy to get wrong, by topic or by recipe."""

# ruff: noqa: C408, E501
from ..small_library import SmallLibrary

ARRAYS = SmallLibrary(
    "#include <cuda.h>\n#include <cuda_runtime_api.h>\n"
    "unsigned long where(void *p); void count_up(long *n); unsigned long on_device(CUdeviceptr p);\n"
    "int sized(const void *p, int n); float first(const float *p);\n"
    "cudaStream_t stream(cudaStream_t s); cudaEvent_t event(cudaEvent_t e);",
    "unsigned long where(void *p) { return (unsigned long)p; } void count_up(long *n) { ++*n; }\n"
    "unsigned long on_device(CUdeviceptr p) { return p; } int sized(const void *p, int n) { return n; }\n"
    "float first(const float *p) { return *p; }\n"
    "cudaStream_t stream(cudaStream_t s) { return s; } cudaEvent_t event(cudaEvent_t e) { return e; }",
    "parameters: {sized: {p: {size: n}}}",
    {
        "one_int64_for_a_pointer_to_int64": "import torch; n = torch.tensor(100_000); m.count_up(n); assert n == 100_001",
        "one_small_int64_for_void": "import torch; x = torch.tensor(5); assert m.where(x) == x.data_ptr()",
        "storage_given_back": "import torch; x = torch.ones(4); x.untyped_storage().resize_(0)\n"
        "assert raises(ValueError, m.first, x)",
        "tensor_of_a_trace": "import torch; from torch._subclasses import FakeTensorMode\n"
        "with FakeTensorMode(): x = torch.ones(4)\n"
        "assert raises((TypeError, ValueError), m.where, x)",
        "channels_last": "import torch; x = torch.ones(2, 3, 4, 5).to(memory_format=torch.channels_last)\n"
        "assert raises(ValueError, m.where, x)",
        "buffer_that_a_device_can_reach": """import numpy
class Mapped(numpy.ndarray):
    __cuda_array_interface__ = property(lambda self: self.__array_interface__)
x = numpy.ones(4).view(Mapped); assert m.on_device(x) == x.ctypes.data""",
        "size_of_text_items": """class Words: __cuda_array_interface__ = dict(data=(0x7000, False), shape=(2,), typestr="<U3", version=3)
assert m.sized(Words(), 24) == 24""",
        "items_with_no_buffer_format": "import numpy; assert raises(TypeError, m.first, numpy.ones(4, 'M8[s]'))",
        "negated_lazily": "import torch; assert raises(ValueError, m.first, torch.tensor([1 + 2j]).conj().imag)",
        "event_of_pytorch_or_cupy": """class Event: cuda_event = 0x7000
assert int(m.event(Event())) == 0x7000""",
    },
)

ROLES = SmallLibrary(
    "typedef struct { int id, value; } item; void fill(item *items, int n); void name(char *text);",
    "void fill(item *items, int n) { while (n--) items[n].value = 7; }\n"
    'void name(char *text) { __builtin_strcpy(text, "longer than one byte, by a good deal"); }',
    "",
    {
        "count_on_packed": "assert refused('parameters: {fill: {items: {role: packed, takes: id, gives: value, count: n}}}')",
        "guards_under_a_policy": "assert refused('policies: {pointers: outputs}\\nskip: {fill: unused}\\nparameters: {name: {text: out}}')",
    },
)

OWNERSHIP = SmallLibrary(
    """typedef struct { int x; } point; typedef struct { const char *name; int score; } player;
typedef struct { point *path; int count; void *data; int *results; } config;
void swap(player *two, int count); int sum(const config *c); int first_sum(const config *cs, int count);
config *config_new(void); void run(config *c, void (*step)(config *)); void fill(config *c);""",
    """void swap(player *two, int count) { player first = two[0]; two[0] = two[1]; two[1] = first; }
int sum(const config *c) { int n = 0; for (int i = 0; i < c->count; i++) n += c->path[i].x; return n; }
int first_sum(const config *cs, int count) { return sum(cs); }
config *config_new(void) { return __builtin_calloc(1, sizeof(config)); }
void run(config *c, void (*step)(config *)) { for (int i = 0; i < 1000; i++) { config local = {0}; step(&local); } }
void fill(config *c) { c->results[0] = 7; }""",
    """parameters:
  swap: {two: {role: updated_array, count: count}}
  first_sum: {cs: {role: array, count: count}}
fields:
  player: {name: text}
  config: {path: {role: array, count: count}, results: {role: out_array, count: 1}}""",
    {
        "ctypes_pointer_in_a_field": "import ctypes; assert m.config(data=ctypes.c_void_p(0x10000)).data == 0x10000",
        "structs_that_c_swapped": "two = [m.player(name='first' * 9), m.player(name='other' * 9)]; m.swap(two, 2); kept = two[0]; del two\n"
        "junk = [b'x' * n for n in range(200) for _ in range(50)]; assert kept.name == b'other' * 9",
        "one_foreign_struct_for_an_array": "a, b = sorted((m.config_new(), m.config_new()), key=m.config.getPtr)\n"
        "b.path, b.count = [m.point()], 3; assert m.first_sum(a, 1) == 0",
        "replaced_during_a_long_call": """import array, weakref; given, most = [], []
def step(c):
    c.data = new = array.array("b", [0]); given.append(weakref.ref(new)); most.append(sum(each() is not None for each in given))
m.run(m.config_new(), step); assert max(most) < 10, max(most)""",
        "array_in_an_output_field": "import array; x = array.array('i', [0]); m.fill(m.config(results=x)); assert x[0] == 7",
        "count_of_an_empty_list": "assert raises(ValueError, m.sum, m.config(path=[], count=2))",
    },
)

VALUES = SmallLibrary(
    """typedef enum { LOW = 1, TOP = 1 << 31 } bits; unsigned take(bits b); bits both(void);
typedef enum { INT32, INT64 } kind; long last(kind k, long n, const void *values); unsigned long where(const void *p);
typedef struct { unsigned size; } sized; typedef struct { sized two[2]; } pair; void sizes(sized *items, int n);
typedef struct { int id, value; } reading; void read_all(unsigned char count, reading *readings);
const char *nothing(void); int name_length(void (*name)(char *text, int room));
typedef enum { OK, SHORT } result; result names(unsigned *count, const char **items);""",
    """unsigned take(bits b) { return b; } bits both(void) { return TOP | LOW; }
long last(kind k, long n, const void *v) { return k ? ((long *)v)[n - 1] : ((int *)v)[n - 1]; }
unsigned long where(const void *p) { return (unsigned long)p; } void sizes(sized *items, int n) {}
void read_all(unsigned char count, reading *r) { while (count--) r[count].value = 1; } const char *nothing(void) { return 0; }
int name_length(void (*name)(char *, int)) { char text[] = "xxxxxxxxxxxx"; name(text, 4); return __builtin_strlen(text); }
result names(unsigned *n, const char **items) {
    unsigned room = *n; *n = 100;
    if (room < 100) return SHORT;
    for (int i = 0; i < 100; i++) items[i] = "abc";
    return OK;
}""",
    """flags: [bits]
status: {type: result, too_short: [1]}
defaults: {sized.size: sizeof}
value_types: {kind: {types: {INT32: "int[]", INT64: "long[]"}}}
callbacks: {name_length.name: {text: {role: out_text, size: room}}}
parameters:
  last: {values: {role: attribute, selector: k, count: n}}
  sizes: {items: {role: out_array, count: n}}
  read_all: {readings: {role: records, count: count, keys: id, returned: true}}
  nothing: {return: str}
  names: {items: {role: list, count: count}}""",
    {
        "the_top_bit_of_flags": "both = m.bits.TOP | m.bits.LOW; assert m.take(both) == 0x80000001 and m.both() == both",
        "counted_attribute": "assert m.last(m.kind.INT64, 2, [5, 6]) == 6 == m.last(m.kind.INT32, 2, [5, 6])",
        "a_member_is_no_address": "assert raises((TypeError, ValueError), m.where, m.kind.INT64)",
        "defaults_in_arrays": "assert [each.size for each in m.sizes(2) + list(m.pair().two)] == [4] * 4",
        "count_past_its_type": "assert raises((OverflowError, ValueError), m.read_all, range(300))",
        "null_for_str": "assert m.nothing() is None",
        "text_that_fills_its_room": "assert m.name_length(lambda room: 'abcd') != 12",
        "list_of_strings": "assert m.checked.names() == [b'abc'] * 100",
    },
)

DEFAULTS = SmallLibrary(
    """int total(const int *p, int n); int dense(const int *p, int n); int strided(const int *p, int n);
void fill(float *p); long first(const long *p); long number(const long *p);
typedef struct { int rows, columns; const float *cells; const int *any; } matrix; int corner(const matrix *m);
typedef struct { int n; int *items; int pairs; int *halves; int ids[40]; char name[4]; } lists; int count(lists *l);
typedef struct { int (*ask)(int); } hooks; void install(const hooks *h); int run(void);
typedef enum { OK } rc; rc log_size(unsigned long *n); rc get_log(char *text);""",
    """int total(const int *p, int n) { int s = 0; while (n--) s += p[n]; return s; }
int dense(const int *p, int n) { return n; } int strided(const int *p, int n) { return n; }
void fill(float *p) { *p = 7; } long first(const long *p) { return *p; } long number(const long *p) { return *p; }
int corner(const matrix *m) { return m->cells[m->rows * m->columns - 1]; }
int count(lists *l) { l->ids[39]++; return l->n; }
static hooks installed; void install(const hooks *h) { installed = *h; } int run(void) { return installed.ask(1); }
rc log_size(unsigned long *n) { *n = 2; return OK; } rc get_log(char *text) { return OK; }""",
    """status: rc
parameters:
  dense: {p: {count: n, order: dense}}
  strided: {p: {count: n, order: strided}}
  number: {p: {role: scalar, integer_addresses: true}}
  log_size: {n: out}
  get_log: {text: {role: filled, query: log_size}}
fields:
  matrix: {cells: {count: rows * columns}, any: {order: dense}}
  lists: {items: {role: array, count: n}, halves: {role: array, count: 2 * pairs}, name: text}""",
    {
        name: f"import gc, weakref, numpy as np; x = np.ones((2, 3), 'i')\n{code}"
        for name, code in {
            "integers_of_another_width": "assert raises(TypeError, m.total, np.array([1, 2]), 2) and m.total(x, 6) == 6 == m.total(x.tobytes(), 6)",
            "a_float_for_an_integer": "assert raises(TypeError, m.total, x, 2.0) and raises(TypeError, lambda: m.matrix(rows=2.0))",
            "c_order": "assert raises(ValueError, m.total, x.T, 6) and raises(ValueError, lambda: m.matrix(cells=np.ones((2, 2), 'f').T))",
            "dense_order": "assert m.dense(x.T, 6) == 6 and raises(ValueError, m.dense, x[:, ::2], 4) and m.matrix(any=x.T).any == x.ctypes.data",
            "strided_order": "assert m.strided(x[:, 0], 4) == 4 and raises(ValueError, m.strided, x[:, 0], 5) and raises(ValueError, m.strided, x[::-1], 4)",
            "autograd": "import torch; y = torch.ones(1, requires_grad=True); assert raises(ValueError, m.fill, y); m.fill(y.detach()); assert y == 7",
            "no_dimensions": "import torch; assert m.first(torch.tensor(5)) == 5",
            "a_large_number": "assert [m.number(each) for each in (2**30, 2**40, ctypes.cast(ctypes.pointer(ctypes.c_long(3)), ctypes.c_void_p))] == [2**30, 2**40, 3]",
            "bytes_as_an_output": "assert raises(TypeError, m.get_log, b' ' * 9) and m.get_log(bytearray(2)) == (0,)",
            "the_extent_of_a_field": "make = lambda n: m.matrix(rows=2, columns=3, cells=np.ones(n, 'f'))\nassert m.corner(make(6)) == 1 and raises(ValueError, m.corner, make(5))",
            "counts": "assert m.count(m.lists(items=[1, 2, 3])) == 3 == m.count(m.lists(items=x[0])) and m.count(m.lists(n=0, items=[1])) == 0\n"
            "assert raises(ValueError, m.count, m.lists(halves=[1, 2])) and m.count(m.lists(halves=[1, 2], pairs=0)) == 0",
            "a_long_array_follows_c": "s = m.lists(); assert s.ids is s.ids and s.ids[39] == 0; m.count(s); assert s.ids[39] == 1",
            "no_room_for_a_null": "assert raises(ValueError, lambda: m.lists(name='abcd')) and m.lists(name='abc').name == b'abc'",
            "a_callback_that_c_has_copied": "m.install(m.hooks(ask=lambda n: n + 1)); gc.collect(); others = [m.hooks(ask=lambda n: 9) for _ in range(9)]; assert m.run() == 2",
        }.items()
    },
)

NCCL = SmallLibrary(
    "nccl",
    """#include <nccl.h>
static ncclComm_t *pending; static const char *label; static int grouped, busy;
ncclResult_t ncclGetVersion(int *v) { *v = NCCL_VERSION_CODE; return 0; }
const char *ncclGetErrorString(ncclResult_t r) { return "invalid usage"; }
const char *ncclGetLastError(ncclComm_t c) { return "Duplicate GPU detected"; }
ncclResult_t ncclGroupStart(void) { grouped = 1; return 0; }
ncclResult_t ncclGroupEnd(void) { grouped = 0; if (pending) *pending = (ncclComm_t)0x2000; pending = 0; return 0; }
ncclResult_t ncclCommSplit(ncclComm_t c, int color, int key, ncclComm_t *made, ncclConfig_t *config) {
    *made = 0;
    if (color == NCCL_SPLIT_NOCOLOR) return 0;
    pending = made; busy = config && !config->blocking;
    return busy ? ncclInProgress : grouped ? 0 : ncclGroupEnd();
}
ncclResult_t ncclCommGetAsyncError(ncclComm_t c, ncclResult_t *state) { ncclGroupEnd(); *state = 0; return 0; }
ncclResult_t ncclCommFinalize(ncclComm_t c) { return ncclInvalidUsage; }
ncclResult_t ncclAllReduce(const void *a, void *b, size_t n, ncclDataType_t t, ncclRedOp_t o, ncclComm_t c, cudaStream_t s) { return 0; }""",
    "",
    {
        "split_in_a_group": "c = m.checked; c.ncclGroupStart(); made = c.ncclCommSplit(0x1000, 0, 0, None); c.ncclGroupEnd()\n"
        "assert int(made) == 0x2000 and c.ncclCommSplit(0x1000, -1, 0, None) is None",
        "split_that_does_not_block": "status, made = m.ncclCommSplit(0x1000, 0, 0, m.ncclConfig_t(blocking=0))\n"
        "m.ncclCommGetAsyncError(0x1000); assert status == 7 and int(made) == 0x2000",
        "count_and_type_of_a_collective": """class Four: __cuda_array_interface__ = dict(data=(0x7000, False), shape=(4,), typestr="<f4", version=3)
reduce = lambda count, items: m.checked.ncclAllReduce(Four(), Four(), count, items, 0, 0x1000, 0)
reduce(4, m.ncclDataType_t.ncclFloat32)
assert raises(ValueError, reduce, 5, m.ncclDataType_t.ncclFloat32) and raises(TypeError, reduce, 4, m.ncclDataType_t.ncclFloat16)""",
        "the_reason_for_a_failure": "try: m.checked.ncclCommFinalize(0x1000)\n"
        "except m.NcclError as error: assert 'Duplicate GPU' in str(error), error",
    },
)

CUSPARSE = SmallLibrary(
    "cusparse",
    """#include <cusparse.h>
static int mode;
cusparseStatus_t cusparseGetProperty(libraryPropertyType which, int *v) {
    *v = (int[]){CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH}[which]; return 0;
}
cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t *d, int64_t n, void *values, cudaDataType t) { *d = (void *)0x1000; return 0; }
cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t d) { return 0; }
cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t d, cusparseSpMatAttribute_t a, void *data, size_t n) {
    mode = *(int *)data; return mode != CUSPARSE_FILL_MODE_UPPER;
}""",
    "",
    {
        "a_descriptor_keeps_its_array": "import weakref; interface = dict(shape=(1,), typestr='<f4', data=(0x70000, False))\n"
        "x = type('OnDevice', (), dict(__cuda_array_interface__=interface))(); alive = weakref.ref(x)\n"
        "vector = m.checked.cusparseCreateDnVec(1, x, 0); del x; assert alive() is not None\n"
        "m.checked.cusparseDestroyDnVec(vector); assert alive() is None",
        "a_member_as_an_attribute": "m.checked.cusparseSpMatSetAttribute(0x1000, m.cusparseSpMatAttribute_t.CUSPARSE_SPMAT_FILL_MODE,"
        " m.cusparseFillMode_t.CUSPARSE_FILL_MODE_UPPER, 4)",
    },
)

CUBLAS = SmallLibrary(
    "cublas",
    """#include <cublas_v2.h>
cublasStatus_t cublasGetProperty(libraryPropertyType which, int *v) {
    *v = (int[]){CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH}[which]; return 0;
}
cublasStatus_t cublasGetPointerMode_v2(cublasHandle_t h, cublasPointerMode_t *mode) { *mode = CUBLAS_POINTER_MODE_HOST; return 0; }""",
    "",
    {
        "half_precision": "assert hasattr(m, 'cublasHgemm') and hasattr(m, 'cublasHgemmStridedBatched')"
    },
)

CUFILE = SmallLibrary(
    "cufile",
    """#include <cufile.h>
CUfileError_t cuFileGetVersion(int *v) { *v = 1000; return (CUfileError_t){0}; }
ssize_t cuFileRead(CUfileHandle_t h, void *base, size_t n, off_t at, off_t offset) { return h ? n : -CU_FILE_INVALID_VALUE; }""",
    "",
    {
        "offset_into_the_buffer": "assert raises(ValueError, m.checked.cuFileRead, 0x1000, bytearray(16), 16, 0, 8)",
        "negative_result": "assert raises(m.CuFileError, m.checked.cuFileRead, 0, bytearray(16), 16, 0, 0)",
    },
)

LIBRARIES = dict(
    arrays=ARRAYS,
    roles=ROLES,
    ownership=OWNERSHIP,
    values=VALUES,
    defaults=DEFAULTS,
    nccl=NCCL,
    cusparse=CUSPARSE,
    cublas=CUBLAS,
    cufile=CUFILE,
)
