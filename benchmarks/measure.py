"""Runs the rows. Peers take turns on one core, and a ratio is the median over those turns."""

import itertools
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from codegen.headers.requests import api_source
from codegen.model.targets import host

from .prepare import IDLE_DRIVER, OLD_BINDINGS, OWN_MODULES, PEERS, ROOT, cli
from .results import BASE, OLD, OURS, THEIRS, TIE, Goal, Result
from .rows import MEANS, OVER_THE_IDLE_DRIVER, PEER_SETUP, ROWS

Sampler = Callable[[], float | str]

_PACKAGES = {OURS: "cuda_enums", THEIRS: "cuda.bindings", OLD: "cuda.bindings"}
FIRST_CALLS = {
    "runtime": "cudaRuntimeGetVersion()",
    "nvrtc": "nvrtcVersion()",
    "driver": "cuInit(0)",
}
_RESIDENT_MB = (
    "int(open('/proc/self/statm').read().split()[1]) * os.sysconf('SC_PAGE_SIZE') / 2**20"
)
NOW_MS = "time.perf_counter() * 1e3"
_VULKAN_MEMBERS = 3167
# The least that any generator must do: parse the headers, and visit each declaration.
_PARSE = """
import json, sys
from clang import cindex
for arguments in json.loads(sys.argv[1]):
    unit = cindex.Index.create().parse("m", arguments, [("m", "")], 1)
    assert [cursor.spelling for cursor in unit.cursor.walk_preorder()]
"""
# One process's memory layout can slow the same code by a fifth for as long as it lives.
_WORKERS_PER_PEER = 5


def _is_installed(peer: str) -> bool:
    return peer != OLD or OLD_BINDINGS.exists()


def environment_for(peer: str, uses_idle_driver: bool, base: Path | None = None) -> dict[str, str]:
    # Every peer starts from cached bytecode, as an installed package does.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    paths = [OWN_MODULES, PEERS]
    if peer == OLD:
        paths.append(OLD_BINDINGS)
    elif peer == BASE and base:
        paths = [base, base / OWN_MODULES.name, PEERS]
    environment["PYTHONPATH"] = os.pathsep.join(map(str, paths))
    if uses_idle_driver:
        environment["LD_LIBRARY_PATH"] = str(IDLE_DRIVER)
    return environment


def in_turns(result: Result, samplers: Mapping[str, Sampler], rounds: int) -> Result:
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

    def judged(goal: Goal) -> Goal:
        if goal.subject not in kept or goal.against not in kept:
            return goal
        pairs = zip(kept[goal.against], kept[goal.subject], strict=True)
        return replace(goal, ratio=statistics.median(theirs / ours for theirs, ours in pairs))

    return replace(result, goals=tuple(map(judged, result.goals)))


class Workers(ExitStack):
    """The peers' processes, by the code that sets each up."""

    def __init__(self) -> None:
        super().__init__()
        self._running: dict[
            tuple[str, bool, str, Path | None], Iterator[subprocess.Popen[str]]
        ] = {}

    def _start(
        self, setup: str, uses_idle_driver: bool, peer: str, base: Path | None
    ) -> subprocess.Popen[str]:
        return self.enter_context(
            subprocess.Popen(
                [sys.executable, "-W", "ignore", ROOT / "benchmarks/worker.py", setup],
                env=environment_for(peer, uses_idle_driver, base),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        )

    def sampler(
        self,
        setup: str,
        uses_idle_driver: bool,
        code: tuple[str, str],
        peer: str = OURS,
        base: Path | None = None,
    ) -> Sampler:
        key = setup, uses_idle_driver, peer if peer in (OLD, BASE) else OURS, base
        if key not in self._running:
            started = [self._start(*key) for _ in range(_WORKERS_PER_PEER)]
            self._running[key] = itertools.cycle(started)

        def sample() -> float | str:
            worker = next(self._running[key])
            assert worker.stdin and worker.stdout
            print(json.dumps(code), file=worker.stdin, flush=True)
            answer: float | str = json.loads(worker.stdout.readline())
            return answer

        return sample


def statements(rounds: int) -> Iterator[Result]:
    averaged: dict[str, list[float]] = {group: [] for group in MEANS}
    with Workers() as workers:
        for row in (each for each in ROWS if re.search(os.environ.get("ROWS", ""), each.name)):
            is_idle = row.group in OVER_THE_IDLE_DRIVER
            samplers = {
                peer: workers.sampler(PEER_SETUP[peer], is_idle, code, peer)
                for peer, code in row.code.items()
                if _is_installed(peer)
            }
            result = in_turns(Result(row.group, row.name, "ns", row.goals), samplers, rounds)
            yield result
            if row.group in MEANS and result.goals[0].ratio:
                averaged[row.group].append(result.goals[0].ratio)
    for group, ratios in averaged.items():
        if 0 < len(ratios) == sum(row.group == group for row in ROWS):
            goal = replace(MEANS[group], ratio=statistics.geometric_mean(ratios))
            yield Result(group, "geometric mean", "ns", (goal,), remark=f"of {len(ratios)} calls")


def in_fresh_process(environment: dict[str, str], before: str, code: str, gauge: str) -> Sampler:
    script = f"import os, sys, time\n{before}\nstart = {gauge}\n{code}\nprint({gauge} - start)"
    command = [sys.executable, "-P", "-c", script]
    return lambda: float(
        subprocess.run(command, env=environment, check=True, capture_output=True).stdout
    )


def _whole_process(rounds: int) -> Result:
    """From start to exit, less a process that imports only `enum`, which runs just before it."""

    def milliseconds(peer: str, code: str) -> float:
        start, command = time.perf_counter(), [sys.executable, "-P", "-c", code]
        subprocess.run(command, env=environment_for(peer, False), check=True)
        return 1000 * (time.perf_counter() - start)

    def sampler(peer: str, package: str) -> Sampler:
        def extra() -> float:
            bare = min(milliseconds(peer, "import enum") for _ in range(3))
            whole = min(milliseconds(peer, f"import enum, {package}.driver") for _ in range(3))
            return max(whole - bare, 0.001)

        return extra

    samplers = {peer: sampler(peer, _PACKAGES[peer]) for peer in (OURS, THEIRS)}
    name = "a whole process that imports the driver"
    return in_turns(Result("Import", name, "ms", (Goal(12),)), samplers, rounds)


def imports(rounds: int) -> Iterator[Result]:
    def row(
        name: str, target: float | None, code: str, before: str = "import enum", unit: str = "ms"
    ) -> Result:
        samplers = {
            peer: in_fresh_process(
                environment_for(peer, "cuInit" in code),
                before,
                code.format(package),
                NOW_MS if unit == "ms" else _RESIDENT_MB,
            )
            for peer, package in _PACKAGES.items()
            if _is_installed(peer) and (peer != OLD or "nvfatbin" not in code)
        }
        return in_turns(Result("Import", name, unit, (Goal(target),)), samplers, rounds)

    def pair(name: str, goal: Goal, before: str, codes: Mapping[str, str]) -> Result:
        environment = environment_for(OURS, False)
        samplers = {p: in_fresh_process(environment, before, c, NOW_MS) for p, c in codes.items()}
        return in_turns(Result("Other imports", name, "ms", (goal,)), samplers, rounds)

    targets = {
        "runtime": 15,
        "nvrtc": 30,
        "driver": 12,
        "nvjitlink": 15,
        "nvvm": 15,
        "nvfatbin": 15,
    }
    for api, target in targets.items():
        yield row(f"import {api}", target, f"import {{}}.{api}")
    modules = {OURS: "cuda_enums.nvml", THEIRS: "cuda.bindings.nvml", "pynvml": "pynvml"}
    samplers = {
        peer: in_fresh_process(
            environment_for(peer, False), "import enum", f"import {name}", NOW_MS
        )
        for peer, name in modules.items()
    }
    goals = Goal(20), Goal(3, "pynvml")
    yield in_turns(Result("The rest of the toolkit", "import nvml", "ms", goals), samplers, rounds)
    codes = {OURS: "import plain_errors", "by hand": "import stdlib_enum"}
    yield pair("import of `generate --python`'s enum", Goal(TIE, "by hand"), "import enum", codes)
    codes = {OURS: "import nccl_for_ctypes", "by hand": "import nccl_by_hand"}
    name = "import of `generate --ctypes`' NCCL"
    yield pair(name, Goal(1 / 1.2, "by hand"), "import ctypes, enum", codes)
    # Start-up hooks of a virtual environment may have loaded these already.
    names = ["enum", "functools", "collections", "operator", "types", "re"]
    forget = f"for name in {names}: sys.modules.pop(name, None)"
    for api in FIRST_CALLS:
        yield row(f"import {api}, `enum` not loaded", None, f"import {{}}.{api}", forget)
    for api, call in FIRST_CALLS.items():
        yield row(f"import {api} and call", 6, f"from {{}} import {api}; {api}.{call}")
    yield _whole_process(rounds)
    yield row("memory for all three", 4, "from {} import driver, nvrtc, runtime", unit="MiB")
    choosing = {OURS: "from cuda_enums.auto import driver", "limit": "start -= 1"}
    before = "import cuda_enums.driver"
    yield pair("what `auto` adds to an import", Goal(1, "limit"), before, choosing)
    switching = {
        OURS: "import cuda_enums; cuda_enums.install(); import cuda.core",
        THEIRS: "import cuda.core",
    }
    yield pair("import cuda.core, with `install()` and without", Goal(), "import enum", switching)


def child_cost(command: list[str]) -> tuple[float, float]:
    """Return the milliseconds of CPU time, and the peak MiB, of a command and its children."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return (usage.ru_utime + usage.ru_stime) * 1e3, usage.ru_maxrss / 1024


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
        apis = {api: scratch / f"{api}.yaml" for api in FIRST_CALLS}
        commands = [
            cli("extract", "--api", api, "--target", host(), "-o", path)
            for api, path in apis.items()
        ]
        commands.append(cli("generate", *apis.values(), "-o", scratch / "out"))
        parsing = [sys.executable, "-c", _PARSE]
        headers = json.dumps([api_source(api, ())._arguments() for api in apis])
        samplers: dict[str, Sampler] = {
            OURS: lambda: sum(child_cost(command)[0] for command in commands),
            "libclang": lambda: child_cost([*parsing, headers])[0],
        }
        title = "extract and generate three APIs, against reading their declarations"
        result = Result("Generator", title, "ms", (Goal(1 / 8, "libclang"),))
        yield in_turns(result, samplers, rounds)

        sizes = {f"{n:,} members": n for n in (_VULKAN_MEMBERS, 10 * _VULKAN_MEMBERS)}
        specs = {peer: _synthetic_spec(scratch / str(n), n) for peer, n in sizes.items()}
        for spec in specs.values():
            subprocess.run(cli("build", spec, "-o", spec.parent), check=True, capture_output=True)

        def generating(spec: Path, index: int) -> Sampler:
            return lambda: child_cost(cli("generate", spec, "-o", spec.parent))[index]

        def importing(spec: Path, gauge: str) -> Sampler:
            environment = {**os.environ, "PYTHONPATH": str(spec.parent)}
            return in_fresh_process(environment, "import enum", "import large", gauge)

        for index, (unit, gauge) in enumerate((("ms", NOW_MS), ("MiB", _RESIDENT_MB))):
            for title, samplers in (
                ("generate", {peer: generating(spec, index) for peer, spec in specs.items()}),
                ("import", {peer: importing(spec, gauge) for peer, spec in specs.items()}),
            ):
                result = Result("Ten times Vulkan's members", title, unit, (Goal(1 / 12, *sizes),))
                yield in_turns(result, samplers, rounds)
