format: 1

function_names: {strip_prefix: [nvml], snake_case: true}
library:
  errors: {class: NvmlError, text: nvmlErrorString}

# NVML gives the reasons for a lowered clock as bits in a plain integer.
enums:
  ClockReason: "nvmlClocksEventReason*, nvmlClocksThrottleReasonHw*, !*All, !*None"
flags: [ClockReason]
strip_prefix: {ClockReason: nvmlClocksEventReason, "ClockR*": nvmlClocksThrottleReason}

parameters:
  "nvmlDeviceGetHandleBy*": {device: out}
  "nvmlDeviceGet*Clocks*Reasons": {"*Reasons": out}
  nvmlDeviceGetCount: {deviceCount: out}
  nvmlDeviceGetMemoryInfo: {memory: out}
  nvmlDeviceGetName: {name: {role: out_text, size: length, trim: true}}
