/* All that the loader does differently on each platform. The Windows half has never been run.
 *
 * Each library has two file names: for CUDA 12 and later, with {} for the major version, and for
 * CUDA 11, whose names also hold a minor version.
 */
#ifndef CUDA_ENUMS_PLATFORM_H
#define CUDA_ENUMS_PLATFORM_H

#ifdef _WIN32
#include <stdio.h>
#include <string.h>
#include <windows.h>

#define PLATFORM_CUDART_FILES "cudart64_{}.dll cudart64_110.dll"
#define PLATFORM_NVRTC_FILES "nvrtc64_{}0_0.dll nvrtc64_112_0.dll"
#define PLATFORM_DRIVER_FILES "nvcuda.dll nvcuda.dll"
#define PLATFORM_LIBRARY_FOLDERS "bin/x86_64 bin/x64 bin"

static void *platform_open(const char *path, int only_if_loaded) {
    wchar_t wide[4096];
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, 4096)) return NULL;
    if (only_if_loaded) return GetModuleHandleW(wide);
    /* A library named by its path finds its dependencies beside it. */
    DWORD search = strpbrk(path, "\\/") ? LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR : 0;
    return LoadLibraryExW(wide, NULL, search | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
}

static const char *platform_error(void) {
    static __declspec(thread) char text[32];
    snprintf(text, sizeof text, "Windows error %lu", GetLastError());
    return text;
}

static void *platform_symbol(void *library, const char *name) {
    return (void *)GetProcAddress((HMODULE)library, name);
}

static const char *platform_path(void *library) {
    static __declspec(thread) char path[3 * 4096];
    wchar_t wide[4096];
    if (!GetModuleFileNameW((HMODULE)library, wide, 4096)) return "";
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL) ? path : "";
}

#else
#include <dlfcn.h>
#ifdef __linux__
#include <link.h>
#endif

#define PLATFORM_CUDART_FILES "libcudart.so.{} libcudart.so.11.0"
#define PLATFORM_NVRTC_FILES "libnvrtc.so.{} libnvrtc.so.11.2"
#define PLATFORM_DRIVER_FILES "libcuda.so.1 libcuda.so.1"
#define PLATFORM_LIBRARY_FOLDERS "lib lib64"

static void *platform_open(const char *path, int only_if_loaded) {
    return dlopen(path, RTLD_NOW | RTLD_LOCAL | (only_if_loaded ? RTLD_NOLOAD : 0));
}

static const char *platform_error(void) {
    const char *text = dlerror();
    return text ? text : "not loaded";
}

static void *platform_symbol(void *library, const char *name) { return dlsym(library, name); }

static const char *platform_path(void *library) {
#ifdef __linux__
    struct link_map *map;
    if (dlinfo(library, RTLD_DI_LINKMAP, &map) == 0) return map->l_name;
#endif
    return "";
}

#endif
#endif
