"""The modules of the CUDA release that fits this environment. Its code is made by the build."""

_major: int
_reason: str
