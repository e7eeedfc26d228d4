/* Stand-in: the EGL extension types that CUDA's interop headers name. */
#pragma once
typedef void *EGLImageKHR;
typedef void *EGLStreamKHR;
typedef void *EGLSyncKHR;
