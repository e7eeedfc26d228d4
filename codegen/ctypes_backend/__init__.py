"""`generate --ctypes`: one file of plain Python, with C's own parameters and no roles."""
