/* Stand-in: the OpenGL types that CUDA's interop headers name. */
#pragma once
typedef unsigned int GLenum;
typedef unsigned int GLuint;
/* They test for this. With no value it is no constant. */
#define GL_VERSION
