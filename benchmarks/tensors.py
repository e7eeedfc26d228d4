"""PyTorch's tensors, by rank, item type and where they go."""

from collections.abc import Iterator

from .results import OURS, TIE, Goal, Row

TENSOR_GROUP, TVM = "Tensors", "apache-tvm-ffi"
# A user's library. Its functions do nothing, as tvm-ffi's `testing.nop` does.
HEADER = """
void floats(float *a, float *b, float *c, float *d);
void any_order(float *a, float *b, float *c, float *d);
void read_floats(const float *a, const float *b, const float *c, const float *d);
void unlike(const float *a, double *b, const int *c, long *d);
void untyped(void *a, void *b, const void *c, const void *d);
typedef struct { float *a, *b, *c, *d; } holder;
"""
OVERRIDES = 'format: 1\nparameters: {any_order: {"*": {order: dense}}}\n'
_SETUP = """
import ctypes, torch, by_hand
torch.host_table = getattr(torch, "host_table", torch.Tensor.__dlpack_c_exchange_api__)
z = torch.zeros
"""
_RANKS = {1: "4096", 2: "64, 64", 4: "8, 8, 8, 8", 6: "4, 4, 4, 4, 4, 4"}
_LIKE = "[z(64, 64) for _ in range(4)]"
_UNLIKE = "z(9), z(3, 5).double(), z(2, 3, 4).int(), z(2, 2, 2, 2).long()"
_NARROW = "z(9).half(), z(3, 5).bfloat16(), z(2, 3, 4).byte(), z(2, 2).bool()"
_CHANNELS_LAST = "[z(2, 3, 4, 5).to(memory_format=torch.channels_last) for _ in range(4)]"
_SIGNATURES = {
    _LIKE: "float *, float *, const float *, const float *",
    _UNLIKE: "const float *, double *, const int *, long *",
    _NARROW: "__half *, const __nv_bfloat16 *, uint8_t *, bool *",
}


def _row(name: str, tensors: str, setup: str, statement: str, is_on_device: bool = False) -> Row:
    """The statement has `{}` for each tensor. tvm-ffi is a peer for a plain call of four."""
    # A subclass would be slower to ask than a real tensor on a GPU is.
    table = "by_hand.on_device(torch.host_table)" if is_on_device else "torch.host_table"
    common = f"{_SETUP}torch.Tensor.__dlpack_c_exchange_api__ = {table}\na, b, c, d = {tensors}\n"
    own = f"{common}import bench_tensors as m\n{setup}"
    code = {
        OURS: (own, statement.format(*"abcd")),
        "data_ptr()": (own, statement.format(*(f"{each}.data_ptr()" for each in "abcd"))),
    }
    goals = [Goal(TIE, "data_ptr()")]
    if statement.startswith("f(") and statement.count("{}") == 4:
        code[TVM] = f"{common}f = tvm_ffi.get_global_func('testing.nop')", "f(a, b, c, d)"
        goals.append(Goal(1.1, TVM))
    return Row(TENSOR_GROUP, name, code, tuple(goals))


def tensor_rows() -> Iterator[Row]:
    four = "f({}, {}, {}, {})"
    for rank, shape in _RANKS.items():
        yield _row(f"four of rank {rank}", f"[z({shape}) for _ in range(4)]", "f = m.floats", four)
    yield _row("four that are only read", _LIKE, "f = m.read_floats", four)
    yield _row("four with channels last", _CHANNELS_LAST, "f = m.any_order", four)
    yield _row("four unlike", _UNLIKE, "f = m.unlike", four)
    yield _row("four narrow ones for void *", _NARROW, "f = m.untyped", four)
    yield _row(
        "four into fields", _LIKE, "s = m.holder()", "s.a = {}; s.b = {}; s.c = {}; s.d = {}"
    )
    copy = "f = driver.checked.cuMemcpyDtoH"
    yield _row("one into cuMemcpyDtoH", _LIKE, copy, "f({}, 0x7F0000100000, 64)")
    for name, (tensors, signature) in zip(
        ("alike", "unlike", "narrow"), _SIGNATURES.items(), strict=True
    ):
        setup = f"f = driver.Kernel(0x7F0000002000, {signature!r})"
        yield _row(f"four {name} into a Kernel", tensors, setup, "f(8, 128, {}, {}, {}, {})", True)
    pair = "g(0x7F0000002000, 8, 1, 1, 128, 1, 1, 0, 0, (({}, {}, {}, {}), types), 0)"
    setup = "g, types = driver.checked.cuLaunchKernel, (ctypes.c_void_p,) * 4"
    yield _row("four into a pair", _LIKE, setup, pair, True)
