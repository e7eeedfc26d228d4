"""One peer's process: times each statement that it is sent, and answers in nanoseconds."""

import json
import sys
import time
import timeit
from collections.abc import Callable

UNROLL = 20
SAMPLE_SECONDS = 0.004

names: dict[str, object] = {}
samplers: dict[str, tuple[Callable[[int], float], int]] = {}


def _sampler(setup: str, statement: str) -> Callable[[int], float]:
    if statement.startswith("repeat_from_c"):

        def in_c(count: int) -> float:
            start = time.perf_counter()
            eval(statement, names, {"count": count * UNROLL})
            return time.perf_counter() - start

        return in_c
    # What the setup binds is local to the timed loop.
    return timeit.Timer("\n".join([statement] * UNROLL), setup, globals=names).timeit


exec(sys.argv[1], names)
for line in sys.stdin:
    try:
        if line not in samplers:
            sampler = _sampler(*json.loads(line))
            sampler(20)
            samplers[line] = sampler, max(1, int(20 * SAMPLE_SECONDS / sampler(20)))
        sampler, count = samplers[line]
        print(sampler(count) / count / UNROLL * 1e9, flush=True)
    except Exception as error:
        print(json.dumps(f"{type(error).__name__}: {error}"), flush=True)
