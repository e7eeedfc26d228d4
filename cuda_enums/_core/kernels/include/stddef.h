#pragma once
// NVRTC has size_t and ptrdiff_t built in.
#include <cuda/std/cstddef>
#ifndef NULL
#define NULL 0
#endif
