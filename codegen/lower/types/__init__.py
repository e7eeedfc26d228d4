"""C types as Python values: enums, handles, structs, callbacks and the status."""
