"""Python runs this at start-up under `cuda-enums run`, which puts its folder on PYTHONPATH."""

import os
import sys

sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(__file__)]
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
