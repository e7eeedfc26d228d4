/* Stand-in: CUDA's OpenGL header includes this on Windows, and names nothing from it. */
