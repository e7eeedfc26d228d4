"""The rules for pointer parameters, a file for each shape."""
