/* All that the loader does differently on each platform. */
#ifndef CUDA_ENUMS_PLATFORM_H
#define CUDA_ENUMS_PLATFORM_H

#ifdef _WIN32
#include <stdio.h>
#include <string.h>
#include <windows.h>

#ifdef _MSC_VER
#define PLATFORM_THREAD_LOCAL __declspec(thread)
#else
#define PLATFORM_THREAD_LOCAL __thread
#endif

#define PLATFORM_SYSTEM "windows"

static void *platform_open(const char *path, int only_if_loaded) {
    wchar_t wide[4096], whole[4096];
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, 4096)) return NULL;
    if (only_if_loaded) return GetModuleHandleW(wide);
    if (!strpbrk(path, "\\/")) return LoadLibraryExW(wide, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    /* A library named by its path finds its dependencies beside it, if that path is absolute. */
    DWORD length = GetFullPathNameW(wide, 4096, whole, NULL);
    if (!length || length >= 4096) return NULL;
    return LoadLibraryExW(whole, NULL,
                          LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
}

static int platform_may_have(const char *stem) { return 1; }

static const char *platform_error(void) {
    static PLATFORM_THREAD_LOCAL char text[32 + 3 * 256];
    wchar_t wide[256] = L"";
    DWORD code = GetLastError();
    int start = snprintf(text, 32, "Windows error %lu: ", code);
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, code, 0, wide, 256, NULL);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text + start, 3 * 256, NULL, NULL);
    return text;
}

static void *platform_symbol(void *library, const char *name) {
    return (void *)GetProcAddress((HMODULE)library, name);
}

static const char *platform_path(void *library) {
    static PLATFORM_THREAD_LOCAL char path[3 * 4096];
    wchar_t wide[4096];
    if (!GetModuleFileNameW((HMODULE)library, wide, 4096)) return "";
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL) ? path : "";
}

#else
#include <dlfcn.h>
#ifdef __linux__
#include <link.h>
#endif

#define PLATFORM_SYSTEM "linux"

static void *platform_open(const char *path, int only_if_loaded) {
    return dlopen(path, RTLD_NOW | RTLD_LOCAL | (only_if_loaded ? RTLD_NOLOAD : 0));
}

/* Whether a loaded file has this in its path. dlopen would search the disk before it said no. */
#ifdef __linux__
static int platform_has_stem(struct dl_phdr_info *file, size_t size, void *stem) {
    return file->dlpi_name && strstr(file->dlpi_name, (const char *)stem);
}

static int platform_may_have(const char *stem) {
    return dl_iterate_phdr(platform_has_stem, (void *)stem);
}
#else
static int platform_may_have(const char *stem) { return 1; }
#endif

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
