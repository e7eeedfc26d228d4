"""Runs the rows. Peers take turns on one core, and a ratio is the median over those turns."""

import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from .prepare import IDLE_DRIVER, OLD_BINDINGS, PEERS, ROOT, WORK
from .rows import DRIVER_GROUP, OLD, OURS, PEER_SETUP, ROWS, THEIRS, Result

Sampler = Callable[[], float | str]

_PACKAGES = {OURS: "cuda_enums", THEIRS: "cuda.bindings", OLD: "cuda.bindings"}
_FIRST_CALLS = {
    "runtime": "cudaRuntimeGetVersion()",
    "nvrtc": "nvrtcVersion()",
    "driver": "cuInit(0)",
}
_RESIDENT_MB = (
    "int(open('/proc/self/statm').read().split()[1]) * os.sysconf('SC_PAGE_SIZE') / 2**20"
)
_NOW_MS = "time.perf_counter() * 1e3"
_VULKAN_MEMBERS = 3167
# One process's memory layout can slow the same code by a fifth for as long as it lives.
_WORKERS_PER_PEER = 5


def _is_installed(peer: str) -> bool:
    return peer != OLD or OLD_BINDINGS.exists()


def _environment(peer: str, uses_idle_driver: bool) -> dict[str, str]:
    # Every peer starts from cached bytecode, as an installed package does.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    paths = [PEERS, WORK / "flags", *([OLD_BINDINGS] * (peer == OLD))]
    environment["PYTHONPATH"] = os.pathsep.join(map(str, paths))
    if uses_idle_driver:
        environment["LD_LIBRARY_PATH"] = str(IDLE_DRIVER)
    return environment


def _in_turns(result: Result, samplers: Mapping[str, Sampler], rounds: int) -> Result:
    samples: dict[str, list[float]] = {peer: [] for peer in samplers}
    for _ in range(rounds + 1):
        for peer, sampler in samplers.items():
            if isinstance(sample := sampler(), str):
                result.figures[peer] = sample
            else:
                samples[peer].append(sample)
    kept = {peer: figures[1:] for peer, figures in samples.items() if peer not in result.figures}
    result.figures = {
        p: statistics.median(kept[p]) if p in kept else result.figures[p] for p in samplers
    }
    if result.subject in kept and result.against in kept:
        pairs = zip(kept[result.against], kept[result.subject], strict=True)
        result.ratio = statistics.median(theirs / ours for theirs, ours in pairs)
    return result


def _cli(*arguments: str | Path) -> list[str]:
    return [sys.executable, "-m", "cuda_enums", *map(str, arguments)]


def _start_worker(peer: str, uses_idle_driver: bool) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-W", "ignore", ROOT / "benchmarks/worker.py", PEER_SETUP[peer]],
        env=_environment(peer, uses_idle_driver),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def statements(rounds: int) -> Iterator[Result]:
    spec = WORK / "bench_flags.yaml"
    spec.write_text(
        "format: 1\nmodule: bench_flags\nenums: {F: {flags: true, members: {READ: 1, WRITE: 2}}}"
    )
    subprocess.run(_cli("build", spec, "-o", WORK / "flags"), check=True, capture_output=True)
    workers: dict[tuple[str, bool], list[subprocess.Popen[str]]] = {}

    def sampler(peer: str, uses_idle_driver: bool, code: tuple[str, str]) -> Sampler:
        if (peer, uses_idle_driver) not in workers:
            workers[peer, uses_idle_driver] = [
                _start_worker(peer, uses_idle_driver) for _ in range(_WORKERS_PER_PEER)
            ]
        rotation = itertools.cycle(workers[peer, uses_idle_driver])

        def sample() -> float | str:
            worker = next(rotation)
            assert worker.stdin and worker.stdout
            print(json.dumps(code), file=worker.stdin, flush=True)
            answer: float | str = json.loads(worker.stdout.readline())
            return answer

        return sample

    driver_ratios = []
    for row in ROWS:
        is_driver = row.group == DRIVER_GROUP
        samplers = {
            p: sampler(p, is_driver, code) for p, code in row.code.items() if _is_installed(p)
        }
        result = Result(row.group, row.name, "ns", row.target, row.against, row.subject)
        yield _in_turns(result, samplers, rounds)
        if is_driver and row.target and result.ratio:
            driver_ratios.append(result.ratio)
    mean = statistics.geometric_mean(driver_ratios)
    title = f"geometric mean of {len(driver_ratios)} driver calls"
    yield Result(DRIVER_GROUP, title, "ns", 2.5, ratio=mean)
    for worker in itertools.chain(*workers.values()):
        worker.communicate()


def _in_fresh_process(environment: dict[str, str], before: str, code: str, gauge: str) -> Sampler:
    script = f"import os, sys, time\n{before}\nstart = {gauge}\n{code}\nprint({gauge} - start)"
    command = [sys.executable, "-P", "-c", script]
    return lambda: float(
        subprocess.run(command, env=environment, check=True, capture_output=True).stdout
    )


def imports(rounds: int) -> Iterator[Result]:
    def row(
        name: str, target: float | None, code: str, before: str = "import enum", unit: str = "ms"
    ) -> Result:
        samplers = {
            peer: _in_fresh_process(
                _environment(peer, "cuInit" in code),
                before,
                code.format(package),
                _NOW_MS if unit == "ms" else _RESIDENT_MB,
            )
            for peer, package in _PACKAGES.items()
            if _is_installed(peer)
        }
        return _in_turns(Result("Import", name, unit, target), samplers, rounds)

    for api, target in (("runtime", 15), ("nvrtc", 30), ("driver", 12)):
        yield row(f"import {api}", target, f"import {{}}.{api}")
    # Start-up hooks of a virtual environment may have loaded these already.
    names = ["enum", "functools", "collections", "operator", "types", "re"]
    forget = f"for name in {names}: sys.modules.pop(name, None)"
    for api in _FIRST_CALLS:
        yield row(f"import {api}, `enum` not loaded", None, f"import {{}}.{api}", forget)
    for api, call in _FIRST_CALLS.items():
        yield row(f"import {api} and call", 6, f"from {{}} import {api}; {api}.{call}")
    yield row("memory for all three", 4, "from {} import driver, nvrtc, runtime", unit="MiB")


def _child_cost(command: list[str]) -> tuple[float, float]:
    """Return a command's milliseconds and its peak memory in MiB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return (time.perf_counter() - start) * 1e3, usage.ru_maxrss / 1024


def _synthetic_spec(folder: Path, members: int) -> Path:
    """A spec shaped like Vulkan's: many small enums, with sparse values among the dense."""
    lines = ["format: 1", "module: large", "enums:"]
    for index in range(members):
        if index % 12 == 0:
            lines += [f"  VkGeneratedEnum{index}:", "    members:"]
        value = index % 12 if index % 12 < 8 else 1_000_000_000 + 1000 * index
        lines.append(f"      VK_GENERATED_ENUM_MEMBER_WITH_A_LONG_NAME_{index}: {value}")
    folder.mkdir()
    (folder / "large.yaml").write_text("\n".join(lines))
    return folder / "large.yaml"


def generator(rounds: int) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        apis = {api: scratch / f"{api}.yaml" for api in _FIRST_CALLS}
        commands = [_cli("extract", "--api", api, "-o", path) for api, path in apis.items()]
        commands.append(_cli("generate", *apis.values(), "-o", scratch / "out"))
        samplers: dict[str, Sampler] = {
            OURS: lambda: sum(_child_cost(command)[0] for command in commands),
            "limit": lambda: 5000,
        }
        title = "extract and generate the three APIs"
        yield _in_turns(Result("Generator", title, "ms", 1, "limit"), samplers, rounds)

        sizes = {f"{n:,} members": n for n in (_VULKAN_MEMBERS, 10 * _VULKAN_MEMBERS)}
        specs = {peer: _synthetic_spec(scratch / str(n), n) for peer, n in sizes.items()}
        for spec in specs.values():
            subprocess.run(_cli("build", spec, "-o", spec.parent), check=True, capture_output=True)

        def generating(spec: Path, index: int) -> Sampler:
            return lambda: _child_cost(_cli("generate", spec, "-o", spec.parent))[index]

        def importing(spec: Path, gauge: str) -> Sampler:
            environment = {**os.environ, "PYTHONPATH": str(spec.parent)}
            return _in_fresh_process(environment, "import enum", "import large", gauge)

        for index, (unit, gauge) in enumerate((("ms", _NOW_MS), ("MiB", _RESIDENT_MB))):
            for title, samplers in (
                ("generate", {peer: generating(spec, index) for peer, spec in specs.items()}),
                ("import", {peer: importing(spec, gauge) for peer, spec in specs.items()}),
            ):
                result = Result("Ten times Vulkan's members", title, unit, 1 / 12, *sizes)
                yield _in_turns(result, samplers, rounds)
