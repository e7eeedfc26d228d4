"""The modules for CUDA 13: `cuda_enums.runtime` and the others, under a second name."""
