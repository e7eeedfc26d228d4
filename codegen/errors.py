"""Bad input, reported with its file and line."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Location:
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class InputError(Exception):
    """One or more problems that the user can mend, a line each."""

    def __init__(self, *lines: str) -> None:
        super().__init__(*lines)
        self.lines = lines

    @classmethod
    def at(cls, location: Location, message: str) -> "InputError":
        return cls(f"{location}: {message}" if location.file else message)

    def __str__(self) -> str:
        return "\n".join(self.lines)


class Problems:
    """Gathers errors, so that one run reports them all."""

    def __init__(self) -> None:
        self._lines: list[str] = []

    def add(self, location: Location, message: str) -> None:
        self._lines.extend(InputError.at(location, message).lines)

    @contextmanager
    def collect(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._lines.extend(error.lines)

    def raise_if_any(self) -> None:
        if self._lines:
            raise InputError(*dict.fromkeys(self._lines))


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Return the end of a message that offers the nearest choice, or nothing."""
    matches = difflib.get_close_matches(word, list(choices), n=1)
    return f"; did you mean '{matches[0]}'?" if matches else ""
