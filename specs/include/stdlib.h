/* Stand-in: CUDA's headers need only size_t from stdlib.h, so extraction needs no C library. */
#include <stddef.h>
