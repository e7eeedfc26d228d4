"""Kernels. The Python files make one, and the Cython files launch it."""
