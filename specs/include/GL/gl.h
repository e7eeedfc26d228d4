/* Stand-in: the OpenGL types that CUDA's interop headers name. */
#pragma once
typedef unsigned int GLenum;
typedef unsigned int GLuint;
