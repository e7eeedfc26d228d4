"""C and C++ headers to the model. Only this package touches libclang."""
