"""The platforms that a spec can describe, and the size of each C integer type on them."""

import sysconfig
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

POINTER_SIZE = 8


@dataclass(frozen=True)
class Target:
    name: str
    # Clang's name for it, and a preprocessor condition that holds only there.
    triple: str
    condition: str
    long_size: int = 8
    long_double_size: int = 16
    char_is_signed: bool = True
    # For a target whose Python is built by another compiler than the one whose headers are read.
    abi_options: tuple[str, ...] = ()

    @cached_property
    def integers(self) -> Mapping[str, tuple[int, bool]]:
        """Each integer type's size in bytes, and whether it is signed."""
        sizes = {"short": 2, "int": 4, "long": self.long_size, "long long": 8}
        return {
            "char": (1, self.char_is_signed),
            "signed char": (1, True),
            "unsigned char": (1, False),
            **{name: (size, True) for name, size in sizes.items()},
            **{f"unsigned {name}": (size, False) for name, size in sizes.items()},
            **dict.fromkeys(("size_t", "uintptr_t"), (POINTER_SIZE, False)),
            "intptr_t": (POINTER_SIZE, True),
            **{f"int{bits}_t": (bits // 8, True) for bits in (8, 16, 32, 64)},
            **{f"uint{bits}_t": (bits // 8, False) for bits in (8, 16, 32, 64)},
        }


# A spec that names no target has these sizes, and is built anywhere.
DEFAULT = Target("linux-x86_64", "x86_64-linux-gnu", "defined __linux__ && defined __x86_64__")
TARGETS = {
    target.name: target
    for target in (
        DEFAULT,
        Target(
            "linux-aarch64",
            "aarch64-linux-gnu",
            "defined __linux__ && defined __aarch64__",
            char_is_signed=False,
        ),
        Target(
            "windows-x86_64",
            "x86_64-w64-mingw32",
            "defined _WIN64 && (defined _M_X64 || defined __x86_64__)",
            long_size=4,
            long_double_size=8,
            abi_options=(
                *("-target", "x86_64-pc-windows-msvc", "-fno-ms-compatibility"),
                *("-U_MSC_VER", "-fgnuc-version=4.2.1", "-fno-ms-extensions"),
                *(f"-D{name}" for name in ("__MINGW32__", "__MINGW64__", "__MSVCRT__", "__SEH__")),
                *(f"-D{name}" for name in ("WIN32", "WIN64", "WINNT", "__WIN32__", "__WIN64__")),
                "-D__declspec(a)=__attribute__((a))",
                *(f"-D__{name}=" for name in ("cdecl", "stdcall", "fastcall", "thiscall")),
            ),
        ),
    )
}


def host() -> str:
    """Return this machine's name, which need not be among the targets."""
    return sysconfig.get_platform().replace("win-amd64", "windows-x86_64")
