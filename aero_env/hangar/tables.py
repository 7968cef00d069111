"""Names as people type them, and the Markdown tables that the catalogue is kept in."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from ..core.errors import InputError, unknown
from ..core.files import CONFIGS


def essence(name: str) -> str:
    """What "Armor-Piercing" and "armour_piercing" have in common."""
    letters = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).lower())
    return letters.replace("armor", "armour").replace("power", "")


class Names:
    """A vocabulary, with the other spellings and abbreviations of its words."""

    def __init__(self, kind: str, names: Iterable[str], **aliases: str) -> None:
        self.kind, self.names = kind, tuple(names)
        self.spellings = {essence(name): name for name in self.names}
        self.allow(aliases)

    def allow(self, aliases: Mapping[str, str]) -> None:
        for alias, name in aliases.items():
            if name in self.names:
                self.spellings[essence(alias)] = name

    def spell(self, typed: str) -> str:
        if name := self.spellings.get(essence(typed)):
            return name
        # The nearest may be an abbreviation, or differ in case.
        if near := get_close_matches(essence(typed), self.spellings, n=1):
            nearest = self.spellings[near[0]]
            raise InputError(f"unknown {self.kind} {typed!r}; did you mean {nearest!r}?")
        raise unknown(self.kind, typed, self.names)


class Table[Row](dict[str, Row]):
    """The rows of a catalogue file by name, each as a NamedTuple."""

    def __init__(self, kind: str, file: str, row_type: type[Row]) -> None:
        rows = read_tables((CONFIGS / "catalogue" / f"{file}.md").read_text(encoding="utf-8"))
        self.names = Names(kind, rows)
        for name, cells in rows.items():
            self.names.allow(dict.fromkeys(words(cells.pop("aliases", "")), name))
            types = row_type.__annotations__
            self[name] = row_type(**{key: READERS[types[key]](cells[key]) for key in cells})


def read_tables(text: str) -> dict[str, dict[str, str]]:
    """The filled cells of each row. Tables that share a row's name add to it."""
    rows: dict[str, dict[str, str]] = {}
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        headings, _, *lines = (list(cells_of(line)) for line in table.splitlines())
        keys = [heading.lower().replace(" ", "_") for heading in headings]
        for line in lines:
            filled = {key: cell for key, cell in zip(keys, line, strict=True) if cell}
            rows.setdefault(line[0], {}).update(filled)
    return rows


def cells_of(line: str) -> Iterator[str]:
    return (cell.strip() for cell in line.split("|")[1:-1])


def words(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(", ")) if cell else ()


def number(cell: str) -> float:
    above, _, below = cell.partition("/")
    return float(above) / float(below or 1)


READERS: dict[Any, Callable[[str], Any]] = {
    str: str,
    int: int,
    float: number,
    bool: lambda cell: cell == "yes",
    tuple[str, ...]: words,
    tuple[int, ...]: lambda cell: tuple(map(int, words(cell))),
    tuple[float, ...]: lambda cell: tuple(map(number, words(cell))),
}
