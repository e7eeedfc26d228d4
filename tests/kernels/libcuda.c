/* A libcuda that can say no. It runs no kernel, but it has devices, contexts, streams, events and
 * captures, keeps the rules that cuda.h states for each call here, and records each launch.
 * It is written from that header's text, and has not been compared with a real driver. */
#define _GNU_SOURCE
#include <cuda.h>
#include <elf.h>
#include <stdlib.h>
#include <string.h>

enum { DEVICES = 4, MOST_ARGUMENTS = 64, MOST_BYTES = 1024, MOST_WAITS = 16, MOST_LAUNCHES = 1024 };
enum { CONTEXT = 0x51de0001, STREAM, EVENT, FUNCTION, KERNEL };

struct CUctx_st { int kind, device; };
struct CUstream_st { int kind, is_blocking; CUcontext context; long capture; };
struct CUevent_st { int kind; CUcontext context; CUstream stream; long capture; };
struct CUlib_st { char *image; size_t size; int architecture, is_ptx; struct Variable *variables; };
struct Variable { char *name; CUdeviceptr addresses[DEVICES]; struct Variable *next; };
struct CUfunc_st {
    int kind, architecture, is_ptx;
    /* A CUfunction runs only in its own. */
    CUcontext context;
    long count, sizes[MOST_ARGUMENTS], shared[DEVICES], large_clusters[DEVICES];
};
struct Allocation { char *start; size_t size; int device, type, is_managed; struct Allocation *next; };

/* What a test sets. */
struct {
    int device_count, architectures[DEVICES], static_shared, most_threads, cluster_width;
    int launch_status, parameter_status;
} machine = {2, {90, 90, 90, 90}, 0, 1024};

/* What a test reads. */
struct Launch {
    long shape[7], stream, context, device, capture, wait_count, waits[MOST_WAITS];
    long attribute_count, attributes[4][4], count, sizes[MOST_ARGUMENTS];
    char arguments[MOST_ARGUMENTS][MOST_BYTES];
} launches[MOST_LAUNCHES];
struct { long launches, loads, events, broken_captures, queries, limits_set; } counts;

static __thread CUcontext stack[16];
static __thread int depth;
/* The streams that have been waited for since this thread's last launch, and who waited. */
static __thread long waits[MOST_WAITS], waiters[MOST_WAITS], wait_count;
static struct CUctx_st primaries[DEVICES];
static struct Allocation *allocations;
static long blocking_captures[DEVICES], last_capture;
static int is_initialized;

#define REQUIRE(condition, error) do { if (!(condition)) return CUDA_ERROR_##error; } while (0)
#define IS(handle, its_kind) ((size_t)(handle) > 4096 && (handle)->kind == (its_kind))
#define IS_DEVICE(device) ((device) >= 0 && (device) < machine.device_count)
#define IS_DEFAULT(stream) ((size_t)(stream) <= 2)
#define CURRENT stack[depth]
#define COUNT(name, change) __atomic_fetch_add(&counts.name, change, __ATOMIC_SEQ_CST)
#define NEW(type, ...) memcpy(malloc(sizeof(struct type)), &(struct type){__VA_ARGS__}, sizeof(struct type))

CUresult cuInit(unsigned flags) { return is_initialized = 1, 0; }
CUresult cuDriverGetVersion(int *version) { return *version = CUDA_VERSION, 0; }
CUresult cuGetErrorName(CUresult code, const char **text) { return *text = "refused", 0; }
CUresult cuGetErrorString(CUresult code, const char **text) { return *text = "by the test's driver", 0; }
/* NVRTC asks any libcuda that it finds for this. */
CUresult cuGetExportTable(const void **table, const CUuuid *id) { return CUDA_ERROR_NOT_FOUND; }

/* Devices and contexts. */

CUresult cuDeviceGetCount(int *count) {
    REQUIRE(is_initialized, NOT_INITIALIZED);
    return *count = machine.device_count, 0;
}
CUresult cuDeviceGet(CUdevice *device, int index) {
    REQUIRE(is_initialized, NOT_INITIALIZED);
    REQUIRE(IS_DEVICE(index), INVALID_DEVICE);
    return *device = index, 0;
}
CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute which, CUdevice device) {
    REQUIRE(is_initialized, NOT_INITIALIZED);
    REQUIRE(IS_DEVICE(device), INVALID_DEVICE);
    int architecture = machine.architectures[device];
    switch (which) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: return *value = architecture / 10, 0;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: return *value = architecture % 10, 0;
    case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: return *value = 232448, 0;
    default: return CUDA_ERROR_INVALID_VALUE;
    }
}
CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
    REQUIRE(is_initialized, NOT_INITIALIZED);
    REQUIRE(IS_DEVICE(device), INVALID_DEVICE);
    primaries[device] = (struct CUctx_st){CONTEXT, device};
    return *context = &primaries[device], 0;
}
/* After this the handle is of no use until it is retained again. */
CUresult cuDevicePrimaryCtxReset(CUdevice device) { return primaries[device].kind = 0, 0; }
CUresult cuCtxPushCurrent(CUcontext context) {
    REQUIRE(context, INVALID_VALUE);
    REQUIRE(IS(context, CONTEXT), CONTEXT_IS_DESTROYED);
    return stack[++depth] = context, 0;
}
CUresult cuCtxPopCurrent(CUcontext *context) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    if (context) *context = CURRENT;
    return depth--, 0;
}
CUresult cuCtxSetCurrent(CUcontext context) {
    depth -= depth > 0;
    return context ? cuCtxPushCurrent(context) : 0;
}
CUresult cuCtxGetCurrent(CUcontext *context) {
    REQUIRE(is_initialized, NOT_INITIALIZED);
    return *context = CURRENT, 0;
}
CUresult cuCtxGetDevice(CUdevice *device) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return *device = CURRENT->device, 0;
}
CUcontext new_context(int device) { return NEW(CUctx_st, CONTEXT, device); }
void forget_waits(void) { wait_count = 0; }
int context_depth(void) { return depth; }

/* Memory. A device's is the host's, with a record of whose it is. */

static CUresult allocate(void *address, size_t size, int device, int type, int is_managed) {
    char *start = memset(aligned_alloc(256, (size + 255) & ~255), 0, size);
    allocations = NEW(Allocation, start, size, device, type, is_managed, allocations);
    return *(char **)address = start, 0;
}
CUresult cuMemAlloc(CUdeviceptr *address, size_t size) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return allocate(address, size, CURRENT->device, CU_MEMORYTYPE_DEVICE, 0);
}
CUresult cuMemAllocManaged(CUdeviceptr *address, size_t size, unsigned flags) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return allocate(address, size, CURRENT->device, CU_MEMORYTYPE_DEVICE, 1);
}
CUresult cuMemAllocHost(void **address, size_t size) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return allocate(address, size, CURRENT->device, CU_MEMORYTYPE_HOST, 0);
}
/* Unlike cuPointerGetAttribute, it gives defaults for an address that it does not know. */
CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute *which, void **values, CUdeviceptr address) {
    struct Allocation *it = allocations, unknown = {.device = -2};
    while (it && address - (CUdeviceptr)it->start >= it->size) it = it->next;
    it = it ? it : &unknown;
    while (count--) {
        if (which[count] == CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL) *(int *)values[count] = it->device;
        else if (which[count] == CU_POINTER_ATTRIBUTE_MEMORY_TYPE) *(int *)values[count] = it->type;
        else if (which[count] == CU_POINTER_ATTRIBUTE_IS_MANAGED) *(int *)values[count] = it->is_managed;
        else return CUDA_ERROR_INVALID_VALUE;
    }
    return 0;
}
CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size) { return memcpy((void *)to, from, size), 0; }
CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size) { return memcpy(to, (void *)from, size), 0; }

/* Streams, events and captures. */

static CUcontext context_of(CUstream stream) { return IS_DEFAULT(stream) ? CURRENT : stream->context; }
static long capture_of(CUstream stream) { return IS_DEFAULT(stream) ? 0 : stream->capture; }
static CUresult break_capture(CUresult error) { return COUNT(broken_captures, 1), error; }
/* The legacy stream waits for every blocking one, which it cannot do for one that is captured. */
static int meets_a_capture(CUstream stream) {
    return (size_t)stream < 2 && CURRENT && blocking_captures[CURRENT->device];
}
#define REQUIRE_STREAM(stream) \
    REQUIRE(IS_DEFAULT(stream) || IS(stream, STREAM), INVALID_HANDLE); REQUIRE(context_of(stream), INVALID_CONTEXT)
#define REQUIRE_USABLE(stream) \
    REQUIRE_STREAM(stream); if (meets_a_capture(stream)) return break_capture(CUDA_ERROR_STREAM_CAPTURE_IMPLICIT)

CUresult cuStreamCreate(CUstream *stream, unsigned flags) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return *stream = NEW(CUstream_st, STREAM, !(flags & CU_STREAM_NON_BLOCKING), CURRENT), 0;
}
CUresult cuStreamGetCtx(CUstream stream, CUcontext *context) {
    REQUIRE_STREAM(stream);
    return *context = context_of(stream), 0;
}
CUresult cuStreamGetDevice(CUstream stream, CUdevice *device) {
    REQUIRE_STREAM(stream);
    if (capture_of(stream)) return break_capture(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
    return *device = context_of(stream)->device, 0;
}
CUresult cuStreamSynchronize(CUstream stream) {
    REQUIRE_USABLE(stream);
    return capture_of(stream) ? break_capture(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED) : 0;
}
CUresult cuStreamBeginCapture(CUstream stream, CUstreamCaptureMode mode) {
    REQUIRE(IS(stream, STREAM) && !stream->capture, ILLEGAL_STATE);
    blocking_captures[stream->context->device] += stream->is_blocking;
    return stream->capture = ++last_capture, 0;
}
CUresult cuStreamEndCapture(CUstream stream, CUgraph *graph) {
    REQUIRE(IS(stream, STREAM) && stream->capture, ILLEGAL_STATE);
    blocking_captures[stream->context->device] -= stream->is_blocking;
    return *graph = (CUgraph)stream->capture, stream->capture = 0, 0;
}
CUresult cuStreamGetCaptureInfo_v2(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id) {
    REQUIRE_STREAM(stream);
    /* Asking does not break the capture. */
    REQUIRE(!meets_a_capture(stream), STREAM_CAPTURE_IMPLICIT);
    if (id && capture_of(stream)) *id = capture_of(stream);
    return *status = capture_of(stream) != 0, 0;
}
CUresult cuStreamGetCaptureInfo(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id, CUgraph *graph,
                                const CUgraphNode **nodes, const CUgraphEdgeData **edges, size_t *count) {
    return cuStreamGetCaptureInfo_v2(stream, status, id);
}
CUresult cuEventCreate(CUevent *event, unsigned flags) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return COUNT(events, 1), *event = NEW(CUevent_st, EVENT, CURRENT), 0;
}
CUresult cuEventDestroy(CUevent event) {
    REQUIRE(IS(event, EVENT), INVALID_HANDLE);
    return COUNT(events, -1), event->kind = 0, free(event), 0;
}
CUresult cuEventRecord(CUevent event, CUstream stream) {
    REQUIRE_USABLE(stream);
    REQUIRE(IS(event, EVENT) && event->context == context_of(stream), INVALID_HANDLE);
    return event->stream = stream ? stream : CU_STREAM_LEGACY, event->capture = capture_of(stream), 0;
}
CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
    REQUIRE_USABLE(stream);
    REQUIRE(IS(event, EVENT), INVALID_HANDLE);
    /* A stream that is not captured would join the capture, and nothing would join it back. */
    if (capture_of(stream) != event->capture)
        return break_capture(event->capture ? CUDA_ERROR_STREAM_CAPTURE_MERGE : CUDA_ERROR_STREAM_CAPTURE_ISOLATION);
    REQUIRE(wait_count < MOST_WAITS, OUT_OF_MEMORY);
    waiters[wait_count] = (long)stream, waits[wait_count++] = (long)event->stream;
    return 0;
}

/* Code: a cubin, PTX, or a fat binary of those that is not compressed. */

#define SECTION(elf, index) ((Elf64_Shdr *)((char *)(elf) + (elf)->e_shoff) + (index))
#define AT(elf, section) ((char *)(elf) + (section)->sh_offset)

static int runs_on(int architecture, int is_ptx, int device) {
    int own = machine.architectures[device];
    return architecture <= own && (is_ptx || !architecture || architecture / 10 == own / 10);
}
/* Returns the best of a fat binary's images for device 0, or else its first. */
static const char *best_image(const char *fat) {
    const char *best = 0, *first = fat + 16, *end = first + *(long *)(fat + 8);
    for (const char *at = first; at < end; at += *(int *)(at + 4) + *(long *)(at + 8)) {
        int is_ptx = *(short *)at == 1;
        if (runs_on(*(int *)(at + 28), is_ptx, 0) && !(best && is_ptx)) best = at;
    }
    return (best ? best : first) + *(int *)((best ? best : first) + 4);
}
CUresult cuLibraryLoadData(CUlibrary *library, const void *image, CUjit_option *options, void **values,
                           unsigned count, CUlibraryOption *own, void **own_values, unsigned own_count) {
    REQUIRE(is_initialized, NOT_INITIALIZED);
    if (*(unsigned *)image == 0xba55ed50) image = best_image(image);
    const Elf64_Ehdr *elf = image;
    int is_ptx = memcmp(image, ELFMAG, 4) != 0;
    REQUIRE(is_ptx ? strstr(image, ".target sm_") != 0 : elf->e_type != ET_REL, INVALID_IMAGE);
    size_t size = is_ptx ? strlen(image) + 1 : elf->e_shoff + 64 * elf->e_shnum;
    int architecture = is_ptx ? atoi(strstr(image, ".target sm_") + 11)
                              : elf->e_flags >> (elf->e_ident[EI_ABIVERSION] >= 8 ? 8 : 0) & 255;
    *library = NEW(CUlib_st, memcpy(malloc(size), image, size), size, architecture, is_ptx);
    return COUNT(loads, 1), 0;
}
CUresult cuModuleLoadData(CUmodule *module, const void *image) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return cuLibraryLoadData((CUlibrary *)module, image, 0, 0, 0, 0, 0, 0);
}
static void read_cubin(Elf64_Ehdr *elf, const char *name, CUfunction it) {
    for (int index = 0; index < elf->e_shnum; index++) {
        char *title = AT(elf, SECTION(elf, elf->e_shstrndx)) + SECTION(elf, index)->sh_name;
        if (strncmp(title, ".nv.info.", 9) || strcmp(title + 9, name)) continue;
        unsigned char *at = (void *)AT(elf, SECTION(elf, index)), *end = at + SECTION(elf, index)->sh_size;
        /* Each record is a format, an attribute, a length and its data. 0x17 is a parameter. */
        for (it->count = 0; at < end; at += 4 + (*at == 4 ? *(unsigned short *)(at + 2) : 0))
            if (at[1] == 0x17) it->sizes[*(unsigned short *)(at + 8)] = *(unsigned *)(at + 12) >> 18, it->count++;
    }
}
static void read_ptx(char *ptx, const char *name, CUfunction it) {
    char *at = ptx;
    while ((at = strstr(at, ".entry ")) && (strncmp(at += 7, name, strlen(name)) || at[strlen(name)] != '(')) {}
    if (!at) return;
    char *end = strchr(at, ')');
    for (it->count = 0; (at = strstr(at, ".param ")) && at < end; at++) {
        char *type = strstr(at, ".align ") == at + 7 ? strchr(at + 8, '.') : at + 7, *last = strpbrk(at, ",)[");
        it->sizes[it->count++] = atoi(type + 2) / 8 * (*last == '[' ? atoi(last + 1) : 1);
    }
}
CUresult cuLibraryGetKernel(CUkernel *kernel, CUlibrary library, const char *name) {
    CUfunction it = NEW(CUfunc_st, KERNEL, library->architecture, library->is_ptx, 0, -1);
    if (library->is_ptx) read_ptx(library->image, name, it);
    else read_cubin((Elf64_Ehdr *)library->image, name, it);
    REQUIRE(it->count >= 0, NOT_FOUND);
    return *kernel = (CUkernel)it, 0;
}
CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
    CUresult status = cuLibraryGetKernel((CUkernel *)function, (CUlibrary)module, name);
    if (!status) (*function)->kind = FUNCTION, (*function)->context = CURRENT;
    return status;
}
/* A kernel with no code, for any device. A second call may take the handle of the first. */
CUfunction new_kernel(CUfunction reused, long count, const long *sizes) {
    CUfunction it = reused ? reused : NEW(CUfunc_st, KERNEL);
    return it->count = count, memcpy(it->sizes, sizes, count * sizeof *sizes), it;
}
static size_t size_of_symbol(Elf64_Ehdr *elf, const char *name) {
    for (int index = 0; index < elf->e_shnum; index++) {
        Elf64_Shdr *table = SECTION(elf, index);
        for (size_t at = 0; table->sh_type == SHT_SYMTAB && at < table->sh_size; at += sizeof(Elf64_Sym)) {
            Elf64_Sym *symbol = (Elf64_Sym *)(AT(elf, table) + at);
            if (!strcmp(AT(elf, SECTION(elf, table->sh_link)) + symbol->st_name, name)) return symbol->st_size;
        }
    }
    return 0;
}
CUresult cuLibraryGetGlobal(CUdeviceptr *address, size_t *size, CUlibrary library, const char *name) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    REQUIRE(runs_on(library->architecture, library->is_ptx, CURRENT->device), NO_BINARY_FOR_GPU);
    REQUIRE(!library->is_ptx && (*size = size_of_symbol((Elf64_Ehdr *)library->image, name)), NOT_FOUND);
    struct Variable *it = library->variables;
    while (it && strcmp(it->name, name)) it = it->next;
    if (!it) it = library->variables = NEW(Variable, strdup(name), {0}, library->variables);
    if (!it->addresses[CURRENT->device]) cuMemAlloc(&it->addresses[CURRENT->device], *size);
    return *address = it->addresses[CURRENT->device], 0;
}

/* Functions. Only a launch takes a kernel in place of one. */

static CUresult parameter(CUfunction it, int kind, size_t index, size_t *offset, size_t *size) {
    COUNT(queries, 1);
    if (machine.parameter_status) return machine.parameter_status;
    REQUIRE(IS(it, kind), INVALID_HANDLE);
    REQUIRE(index < it->count, INVALID_VALUE);
    for (*offset = 0, *size = it->sizes[index]; index--;) *offset += it->sizes[index];
    return 0;
}
static CUresult get_attribute(int *value, CUfunction_attribute which, CUfunction it, int kind, int device) {
    REQUIRE(IS(it, kind), INVALID_HANDLE);
    REQUIRE(IS_DEVICE(device), INVALID_DEVICE);
    REQUIRE(runs_on(it->architecture, it->is_ptx, device), NO_BINARY_FOR_GPU);
    switch (which) {
    case CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: return *value = machine.most_threads, 0;
    case CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: return *value = machine.static_shared, 0;
    case CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES:
        return *value = it->shared[device] ? it->shared[device] : 49152 - machine.static_shared, 0;
    case CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH: return *value = machine.cluster_width, 0;
    case CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT:
    case CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH: return *value = machine.cluster_width != 0, 0;
    default: return CUDA_ERROR_INVALID_VALUE;
    }
}
static CUresult set_attribute(CUfunction_attribute which, int value, CUfunction it, int kind, int device) {
    REQUIRE(IS(it, kind), INVALID_HANDLE);
    COUNT(limits_set, 1);
    if (which == CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED) return it->large_clusters[device] = value, 0;
    REQUIRE(which == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, INVALID_VALUE);
    REQUIRE(value + machine.static_shared <= 232448, INVALID_VALUE);
    return it->shared[device] = value, 0;
}
CUresult cuFuncGetParamInfo(CUfunction it, size_t index, size_t *offset, size_t *size) {
    return parameter(it, FUNCTION, index, offset, size);
}
CUresult cuKernelGetParamInfo(CUkernel it, size_t index, size_t *offset, size_t *size) {
    return parameter((CUfunction)it, KERNEL, index, offset, size);
}
CUresult cuFuncGetAttribute(int *value, CUfunction_attribute which, CUfunction it) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return get_attribute(value, which, it, FUNCTION, CURRENT->device);
}
CUresult cuKernelGetAttribute(int *value, CUfunction_attribute which, CUkernel it, CUdevice device) {
    return get_attribute(value, which, (CUfunction)it, KERNEL, device);
}
CUresult cuFuncSetAttribute(CUfunction it, CUfunction_attribute which, int value) {
    REQUIRE(CURRENT, INVALID_CONTEXT);
    return set_attribute(which, value, it, FUNCTION, CURRENT->device);
}
CUresult cuKernelSetAttribute(CUfunction_attribute which, int value, CUkernel it, CUdevice device) {
    return set_attribute(which, value, (CUfunction)it, KERNEL, device);
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction it, void **arguments, void **extra) {
    CUstream stream = config->hStream;
    REQUIRE_USABLE(stream);
    CUcontext context = context_of(stream);
    long device = context->device, cluster = machine.cluster_width, allowed;
    REQUIRE(IS(it, KERNEL) || (IS(it, FUNCTION) && it->context == context && CURRENT == context), INVALID_HANDLE);
    REQUIRE(runs_on(it->architecture, it->is_ptx, device), NO_BINARY_FOR_GPU);
    for (unsigned index = 0; index < config->numAttrs; index++) {
        const CUlaunchAttribute *each = &config->attrs[index];
        if (each->id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
            cluster = each->value.clusterDim.x * each->value.clusterDim.y * each->value.clusterDim.z;
    }
    REQUIRE(cluster <= (it->large_clusters[device] ? 16 : 8), INVALID_CLUSTER_SIZE);
    long threads = (long)config->blockDimX * config->blockDimY * config->blockDimZ;
    allowed = it->shared[device] ? it->shared[device] : 49152 - machine.static_shared;
    REQUIRE(config->gridDimX && config->gridDimY && config->gridDimZ, INVALID_VALUE);
    REQUIRE(threads && threads <= machine.most_threads && config->sharedMemBytes <= allowed, INVALID_VALUE);
    if (machine.launch_status) return machine.launch_status;

    struct Launch *record = &launches[COUNT(launches, 1) % MOST_LAUNCHES];
    *record = (struct Launch){
        {config->gridDimX, config->gridDimY, config->gridDimZ, config->blockDimX, config->blockDimY,
         config->blockDimZ, config->sharedMemBytes}, (long)stream, (long)context, device, capture_of(stream)};
    for (long index = 0; index < wait_count; index++)
        if (waiters[index] == (long)stream) record->waits[record->wait_count++] = waits[index];
    wait_count = 0;
    for (unsigned index = 0; index < config->numAttrs && index < 4; index++) {
        unsigned *words = (unsigned *)&config->attrs[index].value;
        long facts[] = {config->attrs[index].id, words[0], words[1], words[2]};
        memcpy(record->attributes[record->attribute_count++], facts, sizeof facts);
    }
    for (long index = 0; arguments && index < it->count; record->count = ++index) {
        record->sizes[index] = it->sizes[index] < MOST_BYTES ? it->sizes[index] : MOST_BYTES;
        memcpy(record->arguments[index], arguments[index], record->sizes[index]);
    }
    return 0;
}
CUresult cuLaunchKernel(CUfunction it, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                        unsigned bz, unsigned shared, CUstream stream, void **arguments, void **extra) {
    return cuLaunchKernelEx(&(CUlaunchConfig){gx, gy, gz, bx, by, bz, shared, stream}, it, arguments, extra);
}
CUresult cuGraphKernelNodeSetParams(CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS *params) { return 0; }
