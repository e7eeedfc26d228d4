"""The kernels and variables of a .cu file."""
