"""List the GPUs through NVML. It needs NVIDIA's driver, and the module that these commands build:

pip install nvidia-nvml-dev
cuda-enums extract path/to/nvml.h --module nvml --library libnvidia-ml.so.1 \\
    --status nvmlReturn_t -o nvml.yaml
cuda-enums build nvml.yaml -o .
"""

from nvml import checked as nvml

nvml.init()
try:
    for index in range(nvml.device_get_count()):
        device = nvml.device_get_handle_by_index(index)
        name = nvml.device_get_name(device, nvml.NVML_DEVICE_NAME_V2_BUFFER_SIZE).decode()
        memory = nvml.device_get_memory_info(device)
        try:
            reasons = nvml.ClockReason(nvml.device_get_current_clocks_event_reasons(device)).name
        except nvml.NvmlError as error:
            reasons = error.description
        print(f"{index}: {name}, {memory.used >> 20} of {memory.total >> 20} MiB, {reasons}")
finally:
    nvml.shutdown()
