"""A class of another module stands for a type only if it is that type, then and later."""

import pytest

from codegen.formats.files import load_spec

from ...support import bound, cli, header_folders, python, succeed

COMMON = """
enum color { RED, GREEN };
typedef int (*action)(int, const char *);
struct inner { int id; };
struct pair { int x, y; unsigned low : 3; struct inner *more; enum color tint; action done; };
"""
# What another copy of the header has in place of what, and the cause that is then given.
CHANGES = [
    ("int x, y;", "float x, y;", "x is int32 here and float there"),
    ("int x, y;", "unsigned x, y;", "x is int32 here and uint32 there"),
    ("int x, y;", "int width, y;", "is x here and width there"),
    ("low : 3", "low : 4", "8.0+3 here"),
    ("struct inner *more", "int *more", "more is struct.inner* here and int32* there"),
    ("RED, GREEN", "RED, MAGENTA", "1 is GREEN here and MAGENTA there"),
    ("RED, GREEN", "GREEN, RED", "here and"),
    ("(int, const char *)", "(long, const char *)", "int32(int32,int8*) here"),
]


def extract(folder, name, text, *options):
    (folder / f"{name}.h").write_text(text)
    library = "--module", name, "--library", "libc.so.6", *options
    succeed("extract", folder / f"{name}.h", *library, "-o", folder / f"{name}.yaml")
    return folder / f"{name}.yaml"


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    folder = tmp_path_factory.mktemp("user")
    extract(folder, "owner", COMMON)
    succeed("build", extract(folder, "user", COMMON, "--import", "owner"), "-o", folder / "built")
    return folder / "built"


@pytest.mark.parametrize(("old", "new", "cause"), CHANGES)
def test_another_type_is_refused_at_generation(tmp_path, old, new, cause):
    extract(tmp_path, "owner", COMMON.replace(old, new))
    outcome = cli(
        "generate", extract(tmp_path, "user", COMMON, "--import", "owner"), "-o", tmp_path
    )
    assert (outcome.status, cause in outcome.err) == (2, True), outcome.err


ADDED = ("RED, GREEN", "RED, GREEN, BLUE", "fine")


@pytest.mark.parametrize(("old", "new", "cause"), [CHANGES[0], CHANGES[5], CHANGES[7], ADDED])
def test_and_at_import_if_its_module_was_built_again(user, tmp_path, old, new, cause):
    succeed("build", extract(tmp_path, "owner", COMMON.replace(old, new)), "-o", tmp_path)
    code = "try: import user; print('fine')\nexcept ImportError as error: print(error)"
    assert cause in python(code, cwd=tmp_path, PYTHONPATH=user)


def test_an_imports_own_imports_are_followed(tmp_path):
    first = extract(tmp_path, "first", f"{COMMON} int abs(int);")
    second = extract(tmp_path, "second", "long labs(long);", "--import", "first")
    text = f"{COMMON} int abs(int); long labs(long); int atoi(const char *);"
    third = extract(tmp_path, "third", text, "--import", "second")
    assert [each.name for each in load_spec(third).functions] == ["atoi"]
    succeed("build", first, second, third, "-o", tmp_path)
    code = "import first, third; print(third.pair is first.pair, third.color is first.color)"
    assert python(code, cwd=tmp_path) == "True True\n"


def test_a_struct_of_cuda_bindings_goes_by_pointer(tmp_path):
    theirs = pytest.importorskip("cuda.bindings.driver")
    (tmp_path / "m.h").write_text("#include <cuda.h>\nsize_t strlen(const CUmemLocation *it);")
    includes = (f"-I{each}" for each in header_folders("driver"))
    module = bound(tmp_path, tmp_path / "m.h", "by_pointer", "libc.so.6", *includes)
    location = theirs.CUmemLocation()
    location.type = theirs.CUmemLocationType(1)
    assert module.strlen(location) == 1
    with pytest.raises(TypeError, match="it must be a CUmemLocation"):
        module.strlen(theirs.CUuuid())
