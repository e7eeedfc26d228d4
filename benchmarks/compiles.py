"""What it costs to get from CUDA C++ to a launch."""

from collections.abc import Iterator

from .measure import NOW_MS, environment_for, in_fresh_process, in_turns
from .prepare import KERNELS
from .results import OURS, Goal, Result

_GROUP, _ALONE = "Compiling", "NVRTC alone"
# Each process compiles something else first, so that loading NVRTC is not timed.
_SETUP = """
from cuda_enums.driver import Program
from cuda_enums.nvrtc import checked as nvrtc
names, options = [f"k{n}" for n in range(60)], ["-arch=sm_90"]
source = "".join(
    f"__global__ void k{n}(float a, const float4 *x, float *y, int n)"
    f"{{ int i = threadIdx.x; if (i < n) y[i] += a * x[i].x + {n}; }}" for n in range(60)
)
Program("__global__ void k() {}", ["k"], options=options)
"""
_CODES = {
    OURS: "Program(source, names, options=options)",
    _ALONE: """
program = nvrtc.nvrtcCreateProgram(source, "k.cu", 0, [], [])
for name in names: nvrtc.nvrtcAddNameExpression(program, name)
nvrtc.nvrtcCompileProgram(program, 1, options)
nvrtc.nvrtcGetCUBIN(program), [nvrtc.nvrtcGetLoweredName(program, name) for name in names]
nvrtc.nvrtcDestroyProgram(program)
""",
}
_FROM_A_MODULE = "import bench_kernels as ops; ops.ramp(1, 4, 0x7F0000100000, 4)"
_FROM_SOURCE = f"""
from cuda_enums.driver import Program
source = open({str(KERNELS)!r}).read()
program = Program(source, ["blur", "ramp", "fill<float>"], variables=["weights"])
program["ramp"](1, 4, 0x7F0000100000, 4)
"""


def compiles(rounds: int) -> Iterator[Result]:
    environment = environment_for(OURS, True)
    samplers = {p: in_fresh_process(environment, _SETUP, c, NOW_MS) for p, c in _CODES.items()}
    result = Result(_GROUP, "a Program of 60 kernels", "ms", (Goal(1 / 1.2, _ALONE),))
    yield in_turns(result, samplers, rounds)
    codes = {OURS: _FROM_A_MODULE, "Program": _FROM_SOURCE}
    samplers = {
        p: in_fresh_process(environment, "import enum", c, NOW_MS) for p, c in codes.items()
    }
    name = "importing a kernel and its first launch, from a built module"
    yield in_turns(Result(_GROUP, name, "ms", (Goal(10, "Program"),)), samplers, rounds)
