"""Bad input, reported with its file and line."""

import difflib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

MAX_PROBLEMS = 100
_MAX_SUGGESTIONS = 5
_MAX_CHOICES = 4000
_MORE = f"stopped after {MAX_PROBLEMS} problems"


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


class Unbindable(Exception):
    """No rule fits. The message is the reason for the report."""

    # Where the role at fault was written.
    location = Location()


class Problems:
    """Gathers errors, so that one run reports them all, up to a number that a person can read."""

    def __init__(self) -> None:
        self._lines: dict[str, None] = {}
        self.count = 0

    def add(self, location: Location, message: str) -> None:
        self._extend(InputError.at(location, message).lines)

    def _extend(self, lines: Sequence[str]) -> None:
        self._lines |= dict.fromkeys(lines)
        self.count += len(lines)
        if self.count > MAX_PROBLEMS:
            shown = [line for line in self._lines if line != _MORE][:MAX_PROBLEMS]
            raise InputError(*shown, _MORE)

    @contextmanager
    def collect(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._extend(error.lines)

    def suggestion(self, word: str, choices: Iterable[str]) -> str:
        """Return the end of a message that offers the nearest choice, or nothing."""
        # Each search reads every choice, so only the first few problems get one.
        if self.count >= _MAX_SUGGESTIONS or len(word) > 200:
            return ""
        matches = difflib.get_close_matches(word, list(islice(choices, _MAX_CHOICES)), n=1)
        return f"; did you mean '{matches[0]}'?" if matches else ""

    def raise_if_any(self) -> None:
        if self._lines:
            raise InputError(*self._lines)
