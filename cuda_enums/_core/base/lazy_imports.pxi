# The Python modules that a call may need. Each is imported at its first use, even in a finalizer.

cdef dict lazy_modules = {}
cdef list exit_steps = []
# What importing needs, as it was before the interpreter began to take itself apart.
cdef dict saved_settings = {}, saved_modules = {}


def before_exit():
    for step in exit_steps:
        step()
    for name in ("meta_path", "path", "path_hooks", "path_importer_cache"):
        saved_settings[name] = getattr(sys, name)
    # These cannot be made twice. Keeping any other would change when a program's objects go.
    once = "sys", "builtins", "os", "ctypes", "_ctypes", "cuda_enums"
    for name, module in sys.modules.copy().items():
        if name.partition(".")[0] in once:
            saved_modules[name] = module
    if "cuda_enums" in saved_modules:
        saved_modules["cuda_enums"]._allow_imports = allow_imports


def allow_imports():
    """In a finalizer at exit, put back what the interpreter has taken from its import system."""
    if saved_settings and sys.is_finalizing():
        vars(sys).update(saved_settings)
        for name in [name for name, module in sys.modules.items() if module is None]:
            del sys.modules[name]
        sys.modules.update(saved_modules)


cdef object let_import = allow_imports


cdef object lazy_import(str name):
    let_import()
    if name not in lazy_modules:
        __import__(name)
        lazy_modules[name] = sys.modules[name]
    return lazy_modules[name]


cdef object call_python(const char *module, const char *function, object argument):
    """For a hand-written binding whose work is in Python."""
    return getattr(lazy_import(module.decode()), function.decode())(argument)


cdef object errors_module():
    return lazy_import("cuda_enums._core.errors")


cdef object loader_module():
    return lazy_import("cuda_enums._core.loading.loader")


atexit.register(before_exit)
