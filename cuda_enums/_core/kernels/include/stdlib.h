#pragma once
// NVRTC has malloc, free and abs built in.
#include <stddef.h>
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
