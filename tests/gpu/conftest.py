"""The summary that ends `make test-gpu`, to paste into a bug report."""

import platform
from collections import Counter
from importlib import metadata

from ..support import python

_CARDS = """
    from cuda_enums import CudaError, LibraryNotFoundError, nvml
    try:
        nvml.init_v2()
        for index in range(nvml.device_get_count_v2()):
            card = nvml.device_get_handle_by_index_v2(index)
            capability = nvml.device_get_cuda_compute_capability(card)
            print(nvml.device_get_name(card), capability, end="; ")
        print("driver", nvml.system_get_driver_version())
    except (CudaError, LibraryNotFoundError):
        print("no card was found")
"""
_PACKAGES = ("cuda-enums", "cuda-bindings", "cuda-toolkit", "torch", "cupy", "jax", "numba")


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("markexpr") != "gpu":
        return
    stats, write = terminalreporter.stats, terminalreporter.write_line
    installed = {each.name: each.version for each in metadata.distributions()}
    terminalreporter.section("for a bug report")
    write(python(_CARDS).strip())
    write(f"Python {platform.python_version()} on {platform.platform()}")
    write(", ".join(f"{n} {v}" for n, v in sorted(installed.items()) if n.startswith(_PACKAGES)))
    write(
        ", ".join(f"{len(stats.get(e, ()))} {e}" for e in ("passed", "failed", "error", "skipped"))
    )
    for report in (*stats.get("failed", ()), *stats.get("error", ())):
        causes = [each[1:].strip() for each in report.longreprtext.splitlines() if each[:1] == "E"]
        causes = [each for each in causes if "Error" in each] or ["see above"]
        write(f"failed: {report.nodeid}: {causes[-1][:200]}")
    for reason, count in Counter(each.longrepr[2] for each in stats.get("skipped", ())).items():
        write(f"{count} {reason}")
