"""The output folder, and the compiler."""
