/* Stand-in: the EGL types that CUDA's interop headers name. */
#pragma once
typedef int EGLint;
