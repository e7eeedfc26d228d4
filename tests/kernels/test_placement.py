"""Where a launch runs, and what it waits for."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from cuda_enums import CudaDriverError, driver
from cuda_enums.driver import checked as cuda

from ..support import python
from .driver import OnDevice

torch = pytest.importorskip("torch")
frameworks = pytest.importorskip("tests.kernels.frameworks")
LEGACY = 1


@pytest.fixture
def kernel(gpus):
    return driver.Kernel(gpus.kernel(8, 8, 8), "const float *x, const float *y, const float *z")


def in_a_thread(function, *arguments, **keywords):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function, *arguments, **keywords).result()


class Scene:
    """One launch, with what the rules in docs/kernels.md say of it."""

    def __init__(self, seeded, gpus, world):
        self.seeded, self.gpus, self.world = seeded, gpus, world
        self.current = seeded.choice([None, *world["contexts"]])
        home = seeded.randrange(3)
        self.torch_streams = {n: seeded.choice([0, *world["streams"][n]]) for n in range(3)}
        # Each array, the device that it names and the stream that it names.
        self.arrays = [self.array(seeded.choice([home] * 9 + [0])) for _ in range(3)]
        own = world["streams"][seeded.choice([home] * 5 + [2])]
        self.given = seeded.choice([None] * 4 + [0, *own])
        self.captured = seeded.choice([None, None, *world["streams"][home]])

    def array(self, device):
        choose, address = self.seeded.choice, self.world["memory"][device]
        stream = choose([None, 1, 2, *self.world["streams"][choose([device] * 5 + [1])]])
        return choose(
            [
                (frameworks.tensor(device), device, self.torch_streams[device]),
                (frameworks.OlderTensor(address, device), device, self.torch_streams[device]),
                (OnDevice(address=address, stream=stream), device, stream),
                (OnDevice(address=self.world["managed"], stream=stream), None, stream),
                (OnDevice(address=self.world["pinned"]), None, None),
                (frameworks.JaxArray(address=address), device, None),
                (frameworks.Exporter(device), device, None),
                (address, None, None),
            ]
        )

    def expected(self):
        """Return a refusal's words, or the device, the stream and what it waits for."""
        device_of = {e: n for n, streams in self.world["streams"].items() for e in streams}
        devices = {device for _, device, _ in self.arrays if device is not None}
        named = [stream for _, _, stream in self.arrays if stream is not None]
        if len(devices) > 1:
            return "move one"
        stream = self.given
        if devices and stream in device_of and device_of[stream] not in devices:
            return "a stream of that device"
        if stream is None:
            usable = (e for e in named if not devices or device_of.get(e, *devices) in devices)
            stream = next(usable, 0)
        device = min(
            devices or {device_of.get(stream, self.world["contexts"].get(self.current, 0))}
        )
        others = [*dict.fromkeys(e or LEGACY for e in named if (e or LEGACY) != (stream or LEGACY))]
        if self.captured in others:
            return "capture"
        return device, stream, [] if stream == self.captured else others

    def play(self, kernel):
        frameworks.current.streams, expected = self.torch_streams, self.expected()
        is_refused, before = isinstance(expected, str), self.gpus.counts.launches
        cuda.cuCtxSetCurrent(self.current)
        self.gpus.library.forget_waits()
        if self.captured:
            cuda.cuStreamBeginCapture(self.captured, 0)
        with pytest.raises(ValueError, match=expected) if is_refused else nullcontext():
            kernel(1, 1, *(each for each, _, _ in self.arrays), stream=self.given)
        if self.captured:
            cuda.cuStreamEndCapture(self.captured)
        assert int(cuda.cuCtxGetCurrent()) == (self.current or 0)
        assert self.gpus.library.context_depth() == bool(self.current)
        assert self.gpus.counts.launches == before + (not is_refused)
        if is_refused:
            return expected
        last = self.gpus.last
        assert (last.device, last.stream, last.waits) == expected
        assert bool(last.capture) == (last.stream == self.captured)
        if last.stream <= 2:
            is_kept = self.world["contexts"].get(self.current) == last.device
            assert last.context == (self.current if is_kept else self.gpus.primaries[last.device])
        for array, _, _ in self.arrays:
            assert not getattr(array, "is_pending", False)
            if isinstance(array, frameworks.Exporter):
                assert array.told[1:] == ([] if last.capture else [last.stream or LEGACY])
        return "captured" if last.capture else "waited" if last.waits else "alone"


def test_2000_launches_run_where_the_rules_say(gpus, kernel, monkeypatch):
    monkeypatch.setattr(torch.cuda, "current_stream", frameworks.current_stream)
    contexts = {each: n for n, each in enumerate(gpus.primaries)}
    world = {
        "contexts": contexts | {gpus.library.new_context(n): n for n in range(3)},
        "streams": {n: [gpus.stream(n), gpus.stream(n)] for n in range(3)},
        "memory": [*map(gpus.allocate, range(3))],
        "managed": int(cuda.cuMemAllocManaged(256, 1)),
        "pinned": cuda.cuMemAllocHost(256),
    }
    seeded, outcomes = random.Random(1), Counter()
    with ThreadPoolExecutor(1) as one, ThreadPoolExecutor(1) as other:
        for _ in range(2000):
            scene, pool = Scene(seeded, gpus, world), seeded.choice([one, other, None])
            run = pool.submit(scene.play, kernel).result if pool else None
            outcomes[run() if run else in_a_thread(scene.play, kernel)] += 1
    assert len(outcomes) == 6 and min(outcomes.values()) > 40, outcomes


def test_a_refusal_names_the_arguments(gpus, kernel):
    x, y = frameworks.tensor(0), frameworks.tensor(1)
    with pytest.raises(ValueError, match=r"3 \(const float \*z\) is on device 1, but argument 2 "):
        kernel(1, 1, None, x, y)
    with pytest.raises(ValueError, match=r"stream is of device 2, but argument 1 .* on device 1"):
        kernel(1, 1, y, y, y, stream=gpus.stream(2))
    with pytest.raises(ValueError, match="device 7, which this process does not have"):
        kernel(1, 1, frameworks.tensor(7), None, None)


def test_the_context_is_as_it_was_after_a_failure(gpus, kernel):
    y = frameworks.tensor(1)
    with pytest.raises(ValueError, match="at most 1024"):
        kernel(1, 2048, y, y, y)
    gpus.machine.launch_status = 701
    with pytest.raises(CudaDriverError, match=r"OUT_OF_RESOURCES \(701\) from cuLaunchKernel"):
        kernel(1, 1, y, y, y)
    assert int(cuda.cuCtxGetCurrent()) == gpus.primaries[0]


def test_the_legacy_stream_is_not_used_beside_a_blocking_capture(gpus, kernel):
    captured, other = gpus.stream(0, flags=0), gpus.stream(0)
    x, y = OnDevice(stream=LEGACY), OnDevice(stream=other)
    cuda.cuStreamBeginCapture(captured, 0)
    kernel(1, 1, x, y, None, stream=captured)
    with pytest.raises(ValueError, match=r"argument 2 .* would break the capture"):
        kernel(1, 1, y, x, None)
    assert int(cuda.cuStreamEndCapture(captured)) == gpus.last.capture


def test_a_device_that_was_reset_is_used_again(gpus, kernel):
    y = frameworks.tensor(1)
    kernel(1, 1, y, y, y)
    cuda.cuDevicePrimaryCtxReset(1)
    kernel(1, 1, y, y, y)
    assert [each.device for each in gpus.launches] == [1, 1]


def test_limits_are_raised_on_each_device_once_and_never_lowered(gpus):
    gpus.machine.static_shared = 1024
    first = driver.Kernel(gpus.kernel(8), "void *")
    second, there = driver.Kernel(first.function, "void *"), frameworks.tensor(1)
    first(1, 1, None, shared=48128), first(8, 1, None, cluster=8)
    assert not gpus.counts.limits_set
    for _ in range(2):
        first(1, 1, None, shared=100_000), second(1, 1, None, shared=60_000)
        in_a_thread(first, 16, 1, there, shared=90_000, cluster=16)
    assert (gpus.counts.limits_set, gpus.counts.launches) == (3, 8)
    with pytest.raises(ValueError, match="device 1 has 231424 for this kernel"):
        first(1, 1, there, shared=231_425)


def test_a_large_cluster_is_allowed_however_it_is_asked_for(gpus):
    attribute = driver.CUlaunchAttribute(id=4)
    attribute.value.clusterDim.x, attribute.value.clusterDim.y = 4, 4
    attribute.value.clusterDim.z = 1
    driver.Kernel(gpus.kernel(), "")((4, 4), 1, attributes=[attribute])
    gpus.machine.cluster_width = 16
    driver.Kernel(gpus.kernel(), "")(16, 1)
    assert gpus.counts.launches == 2


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    ("grid", "block", "cluster", "cause"),
    [
        (4, 0, None, "has no thread"),
        (4, (8, 0), None, "has no thread"),
        (1, (16, 17), None, "272 threads, but this kernel can have at most 256"),
        (1, (2**16, 2**16), None, "threads"),
        (1, (1, 1, 65), None, r"block is \(1, 1, 65\), but can be at most"),
        ((1, 65536), 1, None, "grid is .* at most"),
        (2**31, 1, None, "grid is .* at most"),
        (6, 1, 4, "not a whole number of clusters"),
    ],
)
def test_a_shape_that_cannot_be_launched(gpus, is_first, grid, block, cluster, cause):
    gpus.machine.most_threads, kernel = 256, driver.Kernel(gpus.kernel(), "")
    if not is_first:
        kernel(1, 256)
    with pytest.raises(ValueError, match=cause):
        kernel(grid, block, cluster=cluster)
    kernel(0, block), kernel((3, 0), block)
    assert gpus.counts.launches == (not is_first)


def test_one_device_needs_no_context_either(libcuda):
    code = f"""
        from concurrent.futures import ThreadPoolExecutor
        from cuda_enums.driver import Kernel, checked as cuda
        from tests.kernels.driver import Driver, OnDevice
        gpus = Driver({str(libcuda)!r}, 1)
        kernel, one, other = Kernel(gpus.kernel(8, 8), "void *, void *"), *map(gpus.stream, [0, 0])
        x, y = OnDevice(stream=one), OnDevice(stream=other)
        kernel(1, 1, None, None)
        kernel(1, 1, x, x), kernel(1, 1, x, y), kernel(1, 1, x, x, stream=other)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(kernel, 1, 1, None, None).result()
            assert not int(pool.submit(cuda.cuCtxGetCurrent).result())
        seen = [(each.stream, each.waits) for each in gpus.launches[1:]]
        print(seen == [(one, []), (one, [other]), (other, [one]), (0, [])])
    """
    assert python(code) == "True\n"
