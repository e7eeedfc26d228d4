"""List the GPUs through NVML. It needs NVIDIA's driver."""

from cuda_enums import nvml

nvml.init_v2()
try:
    for index in range(nvml.device_get_count_v2()):
        device = nvml.device_get_handle_by_index_v2(index)
        memory = nvml.device_get_memory_info_v2(device)
        try:
            users = f"{len(nvml.device_get_compute_running_processes_v3(device))} processes"
        except nvml.NvmlError as error:
            users = error.description
        name = nvml.device_get_name(device)
        print(f"{index}: {name}, {memory.used >> 20} of {memory.total >> 20} MiB, {users}")
finally:
    nvml.shutdown()
