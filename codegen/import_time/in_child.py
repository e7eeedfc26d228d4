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
LAZY_MODE = "normal"
THREAD_STARTERS = ("start_new_thread", "start_joinable_thread")
# They import, start threads or open libraries for others.
GO_BETWEENS = ("importlib", "threading", "concurrent", "ctypes")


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


def use(name: str, first_use: "Any") -> None:
    """The statement has the name that `import` would bind."""
    package = __import__(name)
    if first_use:
        exec(first_use, {name.partition(".")[0]: package})


def timed(name: str, first_use: "Any") -> "dict[str, Any]":
    before, wait, busy, start = set(sys.modules), waited(), time.thread_time(), time.perf_counter()
    use(name, first_use)
    elapsed, busy, wait = time.perf_counter() - start, time.thread_time() - busy, waited() - wait
    is_new = len(set(sys.modules) - before) > 0
    times = {"elapsed": elapsed, "busy": busy, "waited": wait, "pace": pace()}
    return {**times, "is_new": is_new, "knows_wait": bool(schedule())}


def statement(frame: "FrameType | None") -> "tuple[str, str, int]":
    """Return the module, file and line that asked for an import. An extension has none."""
    while frame and frame.f_code.co_name != "_load_unlocked":
        name = frame.f_code.co_filename
        owner = str(frame.f_globals.get("__name__"))
        # Their own import statements count.
        is_between = owner.partition(".")[0] in GO_BETWEENS and frame.f_code.co_name != "<module>"
        if not (name.startswith("<") or is_between):
            return owner, name, frame.f_lineno
        frame = frame.f_back
    return "", "", 0


def mapped_files() -> "set[str]":
    with open("/proc/self/maps", "rb") as maps:
        rows = (line.rstrip(b"\n").split(None, 5) for line in maps)
        return {row[5].decode(errors="replace") for row in rows if row[5:] and b"x" in row[1]}


def deferred() -> "list[str]":
    """Return the modules that a lazy import or a lazy loader has named, and that have not run."""
    lazy = getattr(sys, "lazy_modules", ())
    names = {each for each in lazy if each not in sys.modules and not is_attribute(each)}
    names -= {each for each in names if each.rpartition(".")[0] in names}
    names.update(key for key, each in list(sys.modules.items()) if is_lazy(each))
    return sorted(names)


def is_attribute(name: str) -> bool:
    """`lazy from a import b` names a.b, which is no module unless a is a package."""
    parent = sys.modules.get(name.rpartition(".")[0])
    return parent is not None and not is_lazy(parent) and "__path__" not in vars(parent)


def is_lazy(module: object) -> bool:
    return type(module).__name__ == "_LazyModule"


def audited(name: str, first_use: "Any", sees_libraries: bool) -> "dict[str, Any]":
    """Record each import: [importer, file, line, its own seconds, whether it loaded]."""
    imports: dict[str, list[Any]] = {}
    stacks: dict[int, list[str]] = {}
    executions: dict[str, list[Any]] = {}
    load, before = bootstrap._find_and_load_unlocked, set(sys.modules)

    main_thread, deferred_before = sys.modules["_thread"].get_ident(), deferred()
    # By each file that is mapped, who did that: [module, file, line].
    libraries: dict[str, list[Any]] = {}
    mapped = mapped_files() if sees_libraries else set()
    at_start, last = sorted(mapped), {"thread": ("", "", 0), "opener": ("", "", 0)}

    def begin(frame: "FrameType") -> "tuple[list[str], list[Any]]":
        thread = sys.modules["_thread"].get_ident()
        stack, (owner, file, line) = stacks.setdefault(thread, []), statement(frame)
        # A module that waits for its package has not begun, and is not the importer.
        importer = next((each for each in stack[::-1] if each in sys.modules), "")
        # A thread whose whole work is an import stands for the line that started it.
        if not (file or thread == main_thread) and (not stack or stack[-1] not in sys.modules):
            owner, file, line = last["thread"]
        return stack, [
            importer or ("" if stack or thread == main_thread else owner),
            file,
            line,
            0.0,
            False,
        ]

    def note_libraries(module: str) -> float:
        """Return the seconds that looking took."""
        start = time.perf_counter()
        opener, last["opener"] = last["opener"], ("", "", 0)
        for path in mapped_files() - mapped if sees_libraries else ():
            mapped.add(path)
            libraries[path] = [module or opener[0] or name, *opener[1:]]
        return time.perf_counter() - start

    def record(module: str, *arguments: object, **keywords: object) -> object:
        stack, entry = begin(sys._getframe(1))
        entry = imports.setdefault(module, entry)
        looking = note_libraries(stack[-1] if stack else "")
        stack.append(module)
        start = time.perf_counter() - waited()
        try:
            return load(module, *arguments, **keywords)
        finally:
            elapsed = time.perf_counter() - waited() - start
            entry[3] += elapsed
            stack.pop()
            looking += note_libraries(module)
            if stack:
                imports[stack[-1]][3] -= elapsed + looking

    def hear(event: str, arguments: "tuple[Any, ...]") -> None:
        # A lazy module, or one loaded from a path, runs without the import system.
        if event == "exec" and getattr(arguments[0], "co_name", "") == "<module>":
            executions.setdefault(arguments[0].co_filename, begin(sys._getframe(1))[1])
        elif event == "ctypes.dlopen" and arguments[0]:
            stack = begin(sys._getframe(1))[0]
            note_libraries(stack[-1] if stack else "")
            last["opener"] = statement(sys._getframe(1))

    def noting(start: "Any") -> "Any":
        def started(*arguments: object, **keywords: object) -> object:
            last["thread"] = statement(sys._getframe(1))
            return start(*arguments, **keywords)

        return started

    # Not every Python raises an audit event for a new thread.
    for owner in filter(None, map(sys.modules.get, ("_thread", "threading"))):
        for key in [each for each in vars(owner) if each.lstrip("_") in THREAD_STARTERS]:
            setattr(owner, key, noting(getattr(owner, key)))
    bootstrap._find_and_load_unlocked = record
    sys.addaudithook(hear)
    use(name, first_use)
    note_libraries("")
    files = {}
    for key, module in list(sys.modules.items()):
        if key not in before and module is not None and not is_lazy(module):
            files[key] = file_of(module)
            imports.setdefault(key, executions.get(files[key], ["", "", 0, 0.0, False]))[4] = True
    return {
        "imports": dict(imports),
        "file": files.get(name, ""),
        "python": sys.version.split()[0],
        "lazy_imports": LAZY_MODE if hasattr(sys, "set_lazy_imports") else None,
        "deferred": [each for each in deferred() if each not in deferred_before],
        "libraries": dict(libraries),
        "libraries_at_start": at_start,
    }


def file_of(module: object) -> str:
    try:
        # Past any __getattr__, which may import more.
        return str(object.__getattribute__(module, "__dict__").get("__file__") or "")
    except AttributeError:
        return ""


def main(report: str, mode: str, name: str, preload: str, unload: str, code: str) -> None:
    try:
        # Only what the source calls lazy is, whatever the environment or a start-up hook says.
        getattr(sys, "set_lazy_imports", str)(LAZY_MODE)
        first_use = code and compile(code, "<first use>", "exec")
        for each in preload.split():
            __import__(each)
        for each in list(sys.modules):
            is_named = any((each + ".").startswith(prefix + ".") for prefix in unload.split())
            if is_named and each not in ("sys", "builtins", "_thread"):
                del sys.modules[each]
        print("cuda-enums: importing", file=sys.stderr, flush=True)
        is_timed = mode == "time"
        result = timed(name, first_use) if is_timed else audited(name, first_use, mode == "maps")
    except BaseException as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        is_missing = missing and name not in sys.modules and (name + ".").startswith(missing + ".")
        verdict = "missing" if is_missing else "raised"
        result = {"verdict": verdict, "detail": f"{type(error).__name__}: {error}"}
    with open(report, "wb") as file:
        file.write(ascii(result).encode())
    system._exit(0)


if __name__ == "__main__":
    given = sys.argv[1:]
    del sys.argv[1:]
    main(*given)
