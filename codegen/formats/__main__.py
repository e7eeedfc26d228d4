"""Writes the JSON Schemas of the formats beside the packaged specs."""

import json

from .. import disk
from ..model.decisions import SPECS
from .overrides import OVERRIDES
from .spec import SPEC

disk.write_all(
    {
        SPECS / f"{name}.schema.json": f"{json.dumps(file.schema(), indent=2)}\n".encode()
        for name, file in (("spec", SPEC), ("overrides", OVERRIDES))
    }
)
