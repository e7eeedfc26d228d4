"""The generator: C headers to specs to Cython. Use it through the `cuda-enums` command."""
