"""What a new struct holds before anything is assigned."""

import struct as packing
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from ...errors import InputError
from ...model.c_types import parse_type
from ...model.decisions import Overrides, Setting, is_pattern
from ...model.declarations import Field, Spec, Struct
from ...model.integers import parse_integer
from ..plan.values import Float, StructValue
from .catalog import Catalog


class Defaults:
    def __init__(self, spec: Spec, catalog: Catalog, overrides: Overrides) -> None:
        self._catalog, self._settings = catalog, overrides.defaults
        self._constants = {each.c_name or each.name: each.value for each in spec.constants}
        self._initializers = {each.name: each.values for each in spec.initializers}
        self._is_cpp = bool(spec.source)

    def words(self, struct: Struct, nested: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """Yield (offset, value) for each 32 bits that are not zero.

        `nested` are those of the structs inside it, which its own defaults are written over.
        """
        image: dict[int, int] = {}
        for offset, word in nested:
            image |= {
                offset + at: byte for at, byte in enumerate(word.to_bytes(4, "little")) if byte
            }
        for field, number, setting in self._values(struct):
            data = self._packed(field, number, setting)
            image |= dict(enumerate(data, field.offset))
            if any(data) and -(-(field.offset + len(data)) // 4) * 4 > struct.size:
                raise InputError.at(
                    setting.location, "a default must end within the struct's last whole 4 bytes"
                )
        for start in sorted({at - at % 4 for at, byte in image.items() if byte}):
            yield start, sum(image.get(start + at, 0) << 8 * at for at in range(4))

    def _values(self, struct: Struct) -> Iterator[tuple[Field, object, Setting]]:
        names = self._catalog.c_names(struct)
        # In C++ a struct may have initializers of its own.
        if self._is_cpp and struct.name in self._initializers:
            own = Setting(struct.name, struct.name, location=struct.location)
            yield from self._initialized(struct, own)
        for setting in self._settings.values():
            pattern, _, field_name = setting.name.partition(".")
            if not (name := next((each for each in names if fnmatchcase(each, pattern)), "")):
                continue
            by_name = {field.name: field for field in struct.fields}
            if not field_name:
                yield from self._initialized(struct, setting)
            elif field_name in by_name:
                for each in names if is_pattern(pattern) else [name]:
                    if (number := self._number(struct, each, setting)) is not None:
                        yield by_name[field_name], number, setting
                        break
                else:
                    if not is_pattern(pattern):
                        message = f"'{setting.value}' is not a number, constant or `sizeof`"
                        raise InputError.at(setting.location, message)

    def _initialized(
        self, struct: Struct, setting: Setting
    ) -> Iterator[tuple[Field, object, Setting]]:
        if setting.value not in self._initializers:
            raise InputError.at(setting.location, f"the spec has no initializer {setting.value}")
        fields = {
            key: each for at, each in enumerate(struct.fields) for key in (str(at), each.name)
        }
        for item in self._initializers[setting.value]:
            if item.name not in fields:
                raise InputError.at(setting.location, f"{setting.value} is not for {struct.name}")
            yield fields[item.name], item.value, setting

    def _number(self, struct: Struct, name: str, setting: Setting) -> object:
        """`{struct}` in a constant's name is the struct's, less any `_t`."""
        text = setting.value.replace("{struct}", name.removesuffix("_t"))
        if text == "sizeof":
            return struct.size
        try:
            return self._constants.get(text) if text.isidentifier() else parse_integer(text)
        except ValueError:
            return None

    def _packed(self, field: Field, number: object, setting: Setting) -> bytes:
        element, count = self._catalog.types.element(ctype := parse_type(field.type))
        if number == 0:
            item = None if field.width else self._catalog.received(element)
            return bytes(item.size * count if item else 0)
        value = self._catalog.received(ctype)
        is_scalar = value and not (field.width or isinstance(value, StructValue))
        if isinstance(value, Float) and isinstance(number, int | float):
            return packing.pack("<f" if value.size == 4 else "<d", number)
        size = value.size if value and is_scalar else 0
        if size and isinstance(number, int) and -(limit := 1 << 8 * size) // 2 <= number < limit:
            return (number % limit).to_bytes(size, "little")
        raise InputError.at(setting.location, f"{number!r} does not fit in {field.name}")
