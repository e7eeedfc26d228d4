"""The modules for CUDA 13: `cuda_enums.runtime` and its kin, under a second name."""
