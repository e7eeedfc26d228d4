"""All that depends on the version or the internals of CPython."""
