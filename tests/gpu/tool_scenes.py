"""CUPTI, NVTX, cuFile, NVML, the file for ctypes and other packages' kernels, beside PyTorch."""

import contextlib
import ctypes
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .beside_torch import DRY, GPU, rand, refuses, start, stream, true
from .scenes import needs


def recording(*kinds, size=1 << 20):
    """Start CUPTI. Return a list that gets (kind, name, nanoseconds), and what flushes it."""
    import mmap

    import cupti

    records, known = [], cupti.CUpti_ActivityKind

    def on_full(context, stream, buffer, size, used):
        status, record = cupti.cuptiActivityGetNextRecord(buffer, used, None)
        while status == 0:
            if record.kind is known.CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL:
                it = cupti.CUpti_ActivityKernel9(record.getPtr())
                records.append(("kernel", it.name.decode(), it.end - it.start))
            elif record.kind is known.CUPTI_ACTIVITY_KIND_MEMCPY:
                records.append(("memcpy", "", cupti.CUpti_ActivityMemcpy5(record.getPtr()).bytes))
            elif record.kind is known.CUPTI_ACTIVITY_KIND_MARKER:
                records.append(
                    (
                        "marker",
                        (cupti.CUpti_ActivityMarker2(record.getPtr()).name or b"").decode(),
                        0,
                    )
                )
            status, record = cupti.cuptiActivityGetNextRecord(buffer, used, record)

    cupti.checked.cuptiActivityRegisterCallbacks(lambda: (mmap.mmap(-1, size), size, 0), on_full)
    for kind in kinds:
        cupti.checked.cuptiActivityEnable(known[f"CUPTI_ACTIVITY_KIND_{kind}"])
    return records, lambda: cupti.checked.cuptiActivityFlushAll(1)


@needs("torch", "cupti")
def cupti_kernel_and_copy_records():
    torch = start()
    records, flush = recording("CONCURRENT_KERNEL", "MEMCPY")
    DRY or torch.cuda._sleep(100_000_000)
    rand(torch, 1000).cpu(), flush()
    true(
        any("spin_kernel" in name and 2e7 < took < 1e9 for _, name, took in records)
        and ("memcpy", "", 4000) in records,
        records,
    )


@needs("torch", "cupti")
def cupti_small_buffers_with_autograds_thread_and_exit_unflushed():
    """CUPTI's callbacks need the GIL, on threads that hold CUPTI's locks. It may hang."""
    torch = start()
    import faulthandler
    import threading

    faulthandler.dump_traceback_later(35, exit=True)
    records, flush = recording("CONCURRENT_KERNEL", "RUNTIME", "DRIVER", size=4096)

    def work():
        x = rand(torch, 64, requires_grad=True)
        for _ in range(200):
            (x * x).sum().backward()
            DRY or (torch.cuda.Event().record(), torch.cuda.current_stream().query())

    threads = [threading.Thread(target=work) for _ in range(3)]
    [each.start() for each in threads], [each.join() for each in threads]
    DRY or torch.cuda.synchronize()
    flush()
    true(len(records) >= 1800, len(records))
    work()


@needs("torch", "cupti")
def cupti_callback_api():
    torch = start()
    from cupti import checked as cupti

    names = []

    def called(user, domain, id_, data):
        names.append(cupti.CUpti_CallbackData(int(data)).functionName)

    subscriber = cupti.cuptiSubscribe(called, None)
    cupti.cuptiEnableDomain(1, subscriber, cupti.CUpti_CallbackDomain.CUPTI_CB_DOMAIN_RUNTIME_API)
    rand(torch, 8).cpu()
    cupti.cuptiUnsubscribe(subscriber)
    true(b"cudaLaunchKernel" in names, set(names))


@needs("torch", "nvtx", "cupti")
def nvtx_ranges_reach_a_tool():
    start()
    import cupti
    import nvtx

    import cuda_enums

    assert "Generated" in (Path(nvtx.__file__).parent / "nvtx.pyx").read_text()[:200]
    if not DRY:  # NVTX reads it at its first call.
        os.environ["NVTX_INJECTION64_PATH"] = cuda_enums.library(cupti).path
    records, flush = recording("MARKER")
    nvtx.nvtxRangePushA("plain"), nvtx.nvtxRangePop()
    event = nvtx.nvtxEventAttributes_t(messageType=nvtx.nvtxMessageType_t.NVTX_MESSAGE_TYPE_ASCII)
    event.message.ascii = "".join(["in a ", "domain"])
    domain = nvtx.nvtxDomainCreateA("mine")
    nvtx.nvtxDomainRangeEnd(domain, nvtx.nvtxDomainRangeStartEx(domain, event))
    flush()
    true({"plain", "in a domain"} <= {name for _, name, _ in records}, records)


@needs("torch", "cufile")
def cufile_reads_into_a_tensor():
    torch = start()
    from cufile import checked as files

    Path("data").write_bytes(bytes(range(256)) * 64)
    out, it = torch.zeros(16384, dtype=torch.uint8, device=GPU), files.CUfileDescr_t(type=1)
    it.handle.fd = os.open("data", os.O_RDONLY)
    try:
        handle = files.cuFileHandleRegister(it)
    except files.CuFileError as error:
        return print(f"skipped, since cuFile cannot use this file system: {error}")
    true(files.cuFileRead(handle, out, 8192, 4096, 8192) == 8192)
    true(out.tolist() == [0] * 8192 + list(range(256)) * 32)
    files.cuFileHandleDeregister(handle)


@needs("torch", "pynvml")
def nvml_agrees_with_torch_and_pynvml():
    torch = start()
    from cuda_enums import nvml

    nvml.init_v2()
    it = nvml.device_get_handle_by_index_v2(0)
    ours = {
        "name": nvml.device_get_name(it),
        "uuid": nvml.device_get_uuid(it),
        "total": nvml.device_get_memory_info_v2(it).total,
        "capability": tuple(nvml.device_get_cuda_compute_capability(it)),
        "driver": nvml.system_get_driver_version(),
        "bus": nvml.device_get_pci_info_v3(it).bus_id,
        "limit": nvml.device_get_power_management_limit(it),
        "clocks": list(nvml.device_get_supported_memory_clocks(it)),
    }
    heat, processes = (
        nvml.device_get_temperature_v(it, nvml.TemperatureSensors.GPU),
        nvml.device_get_compute_running_processes_v3(it),
    )
    (power,) = nvml.device_get_field_values(it, [nvml.FieldId.DEV_POWER_INSTANT])
    print(f"{heat} C, {len(processes)} processes, {power.value.ui_val} mW ({power.nvml_return})")
    if not DRY:
        import pynvml as py

        py.nvmlInit()
        at = py.nvmlDeviceGetHandleByIndex(0)
        theirs = {
            "name": py.nvmlDeviceGetName(at),
            "uuid": py.nvmlDeviceGetUUID(at),
            "total": py.nvmlDeviceGetMemoryInfo(at).total,
            "capability": torch.cuda.get_device_capability(),
            "driver": py.nvmlSystemGetDriverVersion(),
            "bus": py.nvmlDeviceGetPciInfo(at).busId,
            "limit": py.nvmlDeviceGetPowerManagementLimit(at),
            "clocks": py.nvmlDeviceGetSupportedMemoryClocks(at),
        }
        assert ours == theirs and 5 < heat < 110, (ours, theirs, heat)


@needs("torch")
def nvml_every_plain_getter():
    """Only getters that take nothing but the device."""
    import collections
    import inspect

    from cuda_enums import nvml

    nvml.init_v2()
    device, outcomes = nvml.device_get_handle_by_index_v2(0), collections.defaultdict(list)
    for name, function in sorted(vars(nvml).items()):
        if name.startswith(("device_get_", "system_get_", "unit_get_count")) and inspect.isbuiltin(
            function
        ):
            takes = [
                e.name
                for e in inspect.signature(function).parameters.values()
                if e.default is e.empty
            ]
            if takes in ([], ["device"]):
                try:
                    repr(function(*[device] * len(takes)))
                    outcomes["ok"].append(name)
                except Exception as error:
                    outcomes[type(error).__name__].append(name)
    usual = (
        "ok",
        "NotSupportedError",
        "SymbolNotFoundError",
        "FunctionNotFoundError",
        "NoPermissionError",
    )
    odd = {kind: names for kind, names in outcomes.items() if kind not in usual}
    print({kind: len(names) for kind, names in outcomes.items()}, odd or "")
    assert not {
        "ArgumentVersionMismatchError",
        "InsufficientSizeError",
        "TypeError",
        "ValueError",
        "OverflowError",
    } & {*odd}


@needs("torch", "cudart")
def ctypes_runtime_with_torch():
    torch = start()
    import cudart

    rt, it = cudart.load(), cudart.cudaDeviceProp()
    rt.cudaGetDeviceProperties(it, 0)
    if not DRY:
        theirs = torch.cuda.get_device_properties(0)
        assert (
            it.name.decode(),
            it.totalGlobalMem,
            it.multiProcessorCount,
            it.sharedMemPerBlockOptin,
            bytes(it.uuid).hex(),
        ) == (
            theirs.name,
            theirs.total_memory,
            theirs.multi_processor_count,
            theirs.shared_memory_per_block_optin,
            str(theirs.uuid).replace("-", ""),
        )
    x, host, where = (
        torch.arange(8.0, device=GPU),
        (ctypes.c_float * 8)(),
        cudart.cudaPointerAttributes(),
    )
    rt.cudaMemcpyAsync(
        host, x.data_ptr(), 32, cudart.cudaMemcpyKind.cudaMemcpyDeviceToHost, stream(torch)
    )
    rt.cudaStreamSynchronize(stream(torch))
    rt.cudaPointerGetAttributes(where, x.data_ptr())
    true(list(host) == list(range(8)) and where.type == 2 and where.devicePointer == x.data_ptr())
    # Structs by value: of 24 bytes, of 32, and one of 20 that is returned.
    extent, pitched = cudart.cudaExtent(width=100, height=3, depth=2), cudart.cudaPitchedPtr()
    rt.cudaMalloc3D(pitched, extent), rt.cudaMemset3D(pitched, 7, extent)
    true((pitched.xsize, pitched.ysize) == (100, 3))
    true(rt.cudaCreateChannelDesc(8, 16, 0, 0, 1).y == 16)
    seen = []
    callback = cudart.cudaHostFn_t(seen.append)
    rt.cudaLaunchHostFunc(None, callback, 5), rt.cudaDeviceSynchronize()
    true(seen == [5], seen)


@needs("torch", "cudart")
def ctypes_handled_failure_is_no_exception_in_torch():
    torch = start()
    import cudart

    with contextlib.suppress(RuntimeError):
        cudart.load().cudaMalloc(ctypes.c_void_p(), 1 << 50)
    assert (torch.ones(4, device=GPU) + 1).sum().item() == 8


ADD = 'extern "C" __global__ void add(float *p, float a) { p[threadIdx.x] += a; }'


@needs("torch", "cupy")
def kernel_from_integers_and_other_packages():
    torch = start()
    import cupy

    from cuda_enums.driver import Kernel

    ours, raw, x = (
        Kernel.compile(ADD, "add"),
        cupy.RawKernel(ADD, "add"),
        torch.zeros(4, device=GPU),
    )
    for function in (int(ours.function), raw.kernel.ptr):
        Kernel(function, "float *p, float a")(1, 4, x, 1, shared=100_000)
        refuses(lambda: Kernel(function, "float *p, double a"), "it was taken")  # noqa: B023
    assert x.tolist() == [2] * 4, x


@needs("torch")
def kernel_first_large_shared_launch_in_a_capture_and_in_a_thread():
    torch = start()
    from cuda_enums.driver import Kernel

    x, first, second, side = (
        torch.zeros(4, device=GPU),
        Kernel.compile(ADD, "add"),
        Kernel.compile(ADD, "add"),
        torch.cuda.Stream(),
    )
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        first(1, 4, x, 1, shared=100_000)
    graph.replay(), torch.cuda.synchronize()
    assert x.tolist() == [1] * 4, x
    # cuda.h says that the stream gives the context.
    for shared in (0, 100_000):
        with ThreadPoolExecutor() as pool:
            pool.submit(second, 1, 4, x, 1, stream=side, shared=shared).result()
    torch.cuda.synchronize()
    assert x.tolist() == [3] * 4, x


@needs("torch", "hopper")
def kernel_with_32000_bytes_of_parameters_and_cluster_dims():
    torch = start()
    import numpy

    from cuda_enums.driver import Kernel

    out = torch.zeros(2, device=GPU)
    Kernel.compile(
        """struct alignas(16) Big { float v[8000]; };
    __global__ void __cluster_dims__(2) k(char c, const __grid_constant__ Big big, float *out) {
        out[blockIdx.x] = big.v[7999] + c; }""",
        "k",
    )(2, 1, 1, numpy.arange(8000, dtype="f"), out)
    assert out.tolist() == [8000] * 2, out
