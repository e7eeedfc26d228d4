"""Runs in the process that imports a module, as `python -c`. That may be an older Python.

It uses only what the interpreter has loaded anyway, so that it takes no import off the bill.
"""

import marshal
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

system = sys.modules["nt" if sys.platform == "win32" else "posix"]
bootstrap: "Any" = sys.modules["_frozen_importlib"]
# Work like an import's: reading code, and making classes and functions.
CLASS = "class C%d(dict):\n  x = {'a': [1, 2]}\n  def f(self, a=1): return a\n  g = property(f)\n"


def schedule() -> "list[bytes]":
    """Return this thread's nanoseconds on a core and waiting for one, if the system counts them."""
    try:
        descriptor = system.open("/proc/thread-self/schedstat", 0)
    except OSError:
        return []
    fields: list[bytes] = system.read(descriptor, 100).split()
    system.close(descriptor)
    # A kernel that does not count gives zeros.
    return fields if fields[1:] and set(fields) != {b"0"} else []


def waited() -> float:
    """Return the seconds for which this thread was ready to run, but had no core."""
    fields = schedule()
    return int(fields[1]) / 1e9 if fields else 0


def pace() -> float:
    """Return the processor's seconds for a fixed piece of work."""
    work = marshal.dumps(compile("".join(CLASS % n for n in range(30)), "<pace>", "exec"))
    # The collector's cost would depend on what the import has left behind.
    __import__("gc").disable()
    times = []
    for _ in range(25):
        start = time.perf_counter()
        exec(marshal.loads(work), {"__name__": "pace"})
        times.append(time.perf_counter() - start)
    return sorted(times)[len(times) // 2]


def timed(name: str) -> "dict[str, Any]":
    before, wait, busy, start = set(sys.modules), waited(), time.thread_time(), time.perf_counter()
    __import__(name)
    elapsed, busy, wait = time.perf_counter() - start, time.thread_time() - busy, waited() - wait
    is_new = len(set(sys.modules) - before) > 0
    times = {"elapsed": elapsed, "busy": busy, "waited": wait, "pace": pace()}
    return {**times, "is_new": is_new, "knows_wait": bool(schedule())}


def statement(frame: "FrameType | None") -> "tuple[str, int]":
    """Return the place that asked for an import. An extension module has none."""
    while frame and frame.f_code.co_name != "_load_unlocked":
        name = frame.f_code.co_filename
        if not name.startswith("<") and "importlib" not in name.replace("\\", "/").split("/")[-2:]:
            return name, frame.f_lineno
        frame = frame.f_back
    return "", 0


def audited(name: str) -> "dict[str, Any]":
    """Record each import: [importer, file, line, its own seconds, whether it loaded]."""
    imports: dict[str, list[Any]] = {}
    stacks: dict[int, list[str]] = {}
    executions: dict[str, list[Any]] = {}
    load, before = bootstrap._find_and_load_unlocked, set(sys.modules)

    def begin(frame: "FrameType") -> "tuple[list[str], list[Any]]":
        stack = stacks.setdefault(sys.modules["_thread"].get_ident(), [])
        # A module that waits for its package has not begun, and is not the importer.
        importer = next((each for each in stack[::-1] if each in sys.modules), "")
        return stack, [importer, *statement(frame), 0.0, False]

    def record(module: str, *arguments: object, **keywords: object) -> object:
        stack, entry = begin(sys._getframe(1))
        entry = imports.setdefault(module, entry)
        stack.append(module)
        start = time.perf_counter() - waited()
        try:
            return load(module, *arguments, **keywords)
        finally:
            elapsed = time.perf_counter() - waited() - start
            entry[3] += elapsed
            stack.pop()
            if stack:
                imports[stack[-1]][3] -= elapsed

    def hear(event: str, arguments: "tuple[Any, ...]") -> None:
        # A lazy module, or one loaded from a path, runs without the import system.
        if event == "exec" and getattr(arguments[0], "co_name", "") == "<module>":
            executions.setdefault(arguments[0].co_filename, begin(sys._getframe(1))[1])

    bootstrap._find_and_load_unlocked = record
    sys.addaudithook(hear)
    __import__(name)
    files = {}
    for key, module in list(sys.modules.items()):
        if key not in before and module is not None and type(module).__name__ != "_LazyModule":
            files[key] = file_of(module)
            imports.setdefault(key, executions.get(files[key], ["", "", 0, 0.0, False]))[4] = True
    version = sys.version.split()[0]
    return {"imports": dict(imports), "file": files.get(name, ""), "python": version}


def file_of(module: object) -> str:
    try:
        # Past any __getattr__, which may import more.
        return str(object.__getattribute__(module, "__dict__").get("__file__") or "")
    except AttributeError:
        return ""


def main(report: str, mode: str, name: str, preload: str, unload: str) -> None:
    try:
        for each in preload.split():
            __import__(each)
        for each in list(sys.modules):
            is_named = any((each + ".").startswith(prefix + ".") for prefix in unload.split())
            if is_named and each not in ("sys", "builtins", "_thread"):
                del sys.modules[each]
        print("cuda-enums: importing", file=sys.stderr, flush=True)
        result = audited(name) if mode == "audit" else timed(name)
    except BaseException as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        is_missing = missing and (name + ".").startswith(missing + ".")
        verdict = "missing" if is_missing else "raised"
        result = {"verdict": verdict, "detail": f"{type(error).__name__}: {error}"}
    with open(report, "wb") as file:
        file.write(ascii(result).encode())
    system._exit(0)


if __name__ == "__main__":
    given = sys.argv[1:]
    del sys.argv[1:]
    main(*given)
