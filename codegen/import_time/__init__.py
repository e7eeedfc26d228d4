"""A gate on the time that an import takes."""

from .gate import Report, assert_import_time

__all__ = ["Report", "assert_import_time"]
