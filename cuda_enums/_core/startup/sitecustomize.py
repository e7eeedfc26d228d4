"""Python runs this at start-up under `cuda-enums run`, which puts its folder on PYTHONPATH."""

import os
import sys

_folder = os.path.dirname(__file__)
sys.path[:] = [entry for entry in sys.path if entry != _folder]
try:
    import cuda_enums

    cuda_enums.install()
except ModuleNotFoundError as error:
    # A child may be the Python of another environment.
    if error.name != "cuda_enums":
        raise
finally:
    # This file hides the environment's own, which must run all the same.
    _this = sys.modules.pop("sitecustomize")
    try:
        __import__("sitecustomize")
    except ModuleNotFoundError as error:
        if error.name != "sitecustomize":
            raise
    finally:
        sys.modules.setdefault("sitecustomize", _this)
        # Some programs make their workers' PYTHONPATH from this list, as torch.compile does.
        sys.path.insert(0, _folder)
