"""A gate on the time that an import takes."""

from .gate import assert_import_time
from .report import Report

__all__ = ["Report", "assert_import_time"]
