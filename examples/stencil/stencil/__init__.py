"""Kernels that need no compiler where they run."""
