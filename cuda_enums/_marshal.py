"""What modules imported before they carried the number of the core's interface."""

raise ImportError("this module was built by an earlier cuda-enums: generate and build it again")
