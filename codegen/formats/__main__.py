"""In a checkout, writes the formats' JSON Schemas and the overrides' reference page."""

import json

from .. import disk
from ..model.decisions import SPECS
from .overrides import OVERRIDES
from .reference import overrides_reference
from .spec import SPEC

texts = {
    SPECS / f"{name}.schema.json": f"{json.dumps(file.schema(), indent=2)}\n"
    for name, file in (("spec", SPEC), ("overrides", OVERRIDES))
}
texts[SPECS.parent / "docs" / "overrides-reference.md"] = overrides_reference()
disk.write_all({path: text.encode() for path, text in texts.items()})
