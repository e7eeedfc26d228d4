#pragma once
#include <cstdio>
struct Base { int id; };
inline void host_helper() { puts("x"); }
