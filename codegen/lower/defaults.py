"""What a new struct holds before anything is assigned."""

import struct as packing
from collections.abc import Iterator
from fnmatch import fnmatchcase

from ..errors import InputError
from ..model.c_types import parse_type
from ..model.decisions import Overrides, Setting, is_pattern
from ..model.declarations import Field, Spec, Struct
from ..model.integers import parse_integer
from .catalog import Catalog
from .values import Float, StructValue


class Defaults:
    def __init__(self, spec: Spec, catalog: Catalog, overrides: Overrides) -> None:
        self._catalog, self._settings = catalog, overrides.defaults
        self._constants = {each.c_name or each.name: each.value for each in spec.constants}
        self._initializers = {each.name: each.values for each in spec.initializers}

    def words(self, struct: Struct) -> Iterator[tuple[int, int]]:
        """Yield (offset, value) for each 32 bits that are not zero."""
        image = bytearray(-(-struct.size // 4) * 4 if self._settings else 0)
        end = 0
        for field, number, setting in self._values(struct):
            data = self._packed(field, number, setting)
            image[field.offset : field.offset + len(data)] = data
            end = max(end, field.offset + len(data))
            if -(-end // 4) * 4 > struct.size:
                raise InputError.at(setting.location, "a default must lie in a whole 32-bit word")
        words = packing.unpack_from(f"<{-(-end // 4)}I", image)
        return ((4 * index, word) for index, word in enumerate(words) if word)

    def is_zeroed(self, struct: Struct, field: Field) -> bool:
        """A default of 0 for a nested struct takes its own away."""
        settings = (self._settings.get(f"{n}.{field.name}") for n in self._catalog.c_names(struct))
        return any(each and each.value == "0" for each in settings)

    def _values(self, struct: Struct) -> Iterator[tuple[Field, object, Setting]]:
        names = self._catalog.c_names(struct)
        for setting in self._settings.values():
            pattern, _, field_name = setting.name.partition(".")
            if not (name := next((each for each in names if fnmatchcase(each, pattern)), "")):
                continue
            by_name = {field.name: field for field in struct.fields}
            if not field_name:
                yield from self._initialized(struct, setting)
            elif field_name in by_name and not self.is_zeroed(struct, by_name[field_name]):
                for each in names if is_pattern(pattern) else [name]:
                    if (number := self._number(struct, each, setting)) is not None:
                        yield by_name[field_name], number, setting
                        break
                else:
                    if not is_pattern(pattern):
                        message = f"'{setting.value}' is no number, constant or `sizeof`"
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
        value = self._catalog.received(parse_type(field.type))
        is_scalar = value and not (field.width or isinstance(value, StructValue))
        if isinstance(value, Float) and isinstance(number, int | float):
            return packing.pack("<f" if value.size == 4 else "<d", number)
        size = value.size if value and is_scalar else 0
        if size and isinstance(number, int) and -(limit := 1 << 8 * size) // 2 <= number < limit:
            return (number % limit).to_bytes(size, "little")
        raise InputError.at(setting.location, f"{number!r} does not fit in {field.name}")
