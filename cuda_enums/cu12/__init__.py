"""The modules for CUDA 12, made from the headers of 12.9."""
