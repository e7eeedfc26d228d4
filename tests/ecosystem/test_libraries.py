"""Libraries that treat enums specially."""

import copy
import io
import json
import pickle

import pytest

from cuda_enums import driver, from_c, interop, nvrtc, runtime

from ..support import CASES, python

E = runtime.cudaError_t
MEMBER = E.cudaErrorIllegalAddress


def test_the_stdlib():
    assert json.dumps({"status": MEMBER, MEMBER: 1}) == '{"status": 700, "700": 1}'
    assert copy.deepcopy({MEMBER: [MEMBER]})[700][0] is MEMBER
    match runtime.cudaGetErrorName(MEMBER):
        case (E.cudaErrorUnknown, _):
            matched = None
        case (E.cudaSuccess, name):
            matched = name
    assert matched == b"cudaErrorIllegalAddress"


def test_pydantic():
    pydantic = pytest.importorskip("pydantic")
    model = pydantic.create_model("Report", status=(E, ...))
    assert model.model_validate_json('{"status": 700}').status is MEMBER
    assert model(status=MEMBER).model_dump_json() == '{"status":700}'
    assert 700 in model.model_json_schema()["$defs"]["cudaError_t"]["enum"]
    with pytest.raises(pydantic.ValidationError):
        model(status=9999)


def test_msgspec():
    msgspec = pytest.importorskip("msgspec")
    for codec in (msgspec.json, msgspec.msgpack):
        assert codec.decode(codec.encode([MEMBER]), type=list[E])[0] is MEMBER


def test_numpy():
    numpy = pytest.importorskip("numpy")
    values = numpy.array([MEMBER, E.cudaSuccess])
    assert (values.dtype.kind, (values == MEMBER).tolist()) == ("i", [True, False])
    assert E(values[0]) is MEMBER
    assert values[0] in E


def test_numba():
    numba = pytest.importorskip("numba")

    @numba.njit
    def swap(status):
        return E.cudaSuccess if status == E.cudaErrorIllegalAddress else status

    assert swap(MEMBER) is E.cudaSuccess
    assert swap(E(1)) is E(1)


def test_torch_compile():
    torch = pytest.importorskip("torch")

    def scale(tensor, status):
        if status == E.cudaErrorIllegalAddress and status is not E(0):
            return tensor * status.value + len(status.name)
        return tensor

    compiled = torch.compile(scale, fullgraph=True, backend="eager")
    assert [compiled(torch.ones(1), each).item() for each in (MEMBER, E(0))] == [723, 1]


def test_torch_load():
    torch = pytest.importorskip("torch")
    file = io.BytesIO()
    torch.save([MEMBER, from_c(E, 9999)], file)
    file.seek(0)
    with torch.serialization.safe_globals([E, from_c]):
        known, unknown = torch.load(file, weights_only=True)
    assert (known is MEMBER, repr(unknown)) == (True, "<cudaError_t: 9999>")


@pytest.mark.parametrize(
    "path", sorted(CASES.glob("pickles/cuda-bindings-*")), ids=lambda p: p.stem
)
def test_the_unpickler_loads_cuda_bindings_members_as_ours(path):
    expected = [driver.CUresult(700), E(1), nvrtc.nvrtcResult(6), runtime.cudaStreamAttrID(1)]
    loaded = interop.Unpickler(io.BytesIO(path.read_bytes())).load()
    assert [id(member) for member in loaded] == [id(member) for member in expected]
    assert [vars(member) for member in loaded] == [{}] * 4


def test_the_unpickler_needs_no_cuda_bindings_and_leaves_other_objects_alone():
    out = python(f"""
        import sys
        from cuda_enums.interop import Unpickler
        Unpickler(open({str(CASES / "pickles/cuda-bindings-13.5.1-4.pickle")!r}, "rb")).load()
        print("cuda.bindings" in sys.modules)
    """)
    assert out.strip() == "False"
    for protocol in (0, 5):
        data = pickle.dumps(json.JSONEncoder(indent=3), protocol)
        assert interop.Unpickler(io.BytesIO(data)).load().indent == 3


def test_members_and_handles_convert_both_ways(ours, theirs):
    classes = [
        cls
        for name, cls in vars(theirs).items()
        if isinstance(cls, type) and hasattr(cls, "__int__") and name[0] != "_"
    ]
    assert len(classes) > 1
    for cls in classes:
        original = next(iter(cls)) if hasattr(cls, "__members__") else cls(5)
        converted = interop.from_cuda_bindings(original)
        assert (type(converted), int(converted)) == (getattr(ours, cls.__name__), int(original))
        back = interop.to_cuda_bindings(converted)
        assert (type(back).__name__, int(back)) == (type(converted).__name__, int(original))
        assert type(back).__module__.startswith("cuda.bindings.")


def test_what_has_no_counterpart_is_refused():
    pytest.importorskip("cuda.bindings")
    for value in (5, None, "text", [object()]):
        with pytest.raises(TypeError):
            interop.to_cuda_bindings(value)
    with pytest.raises(ValueError, match="9999"):
        interop.to_cuda_bindings(from_c(E, 9999))
