"""A scene is a function that gets a fresh process, since many are about what comes first."""

import importlib
import sys

PEER = "cuda.bindings"
FILES = ("binding", "kernel", "blas", "math", "network", "tool")
# By FILE.NAME: the packages, recipes and kinds of machine that it needs, and its variables.
SCENES = {}


def needs(*requirements, **environment):
    def register(scene):
        file = scene.__module__.rpartition(".")[2].removesuffix("_scenes")
        SCENES[f"{file}.{scene.__name__}"] = requirements, environment
        return scene

    return register


def module_of(file):
    return importlib.import_module(f"{__package__}.{file}_scenes")


def play():
    (file, name), package = sys.argv[1].split("."), sys.argv[2]
    if prepare := getattr(module := module_of(file), "prepare", None):
        prepare(package)
    getattr(module, name)()
