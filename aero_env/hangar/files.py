"""Reads and writes design files."""

from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from ..core.files import Source, as_path, find, read_yaml, writing
from ..core.schema import Schema
from .design import Aircraft
from .fields import Entry
from .validation import checked_sheet


def load_aircraft(source: Source, beside: Path = Path()) -> Aircraft:
    """A legal design, by a shipped name or by a path, which may be relative to a folder."""
    file = read_yaml(find("aircraft", "aircraft", source, beside))
    aircraft = file.parse(Aircraft)
    checked_sheet(aircraft, file.error)
    return aircraft


def shortest(value: Any) -> Any:
    """A value as a designer would type it: without defaults, and in its short forms."""
    if isinstance(value, tuple):
        entries = [shortest(each) for each in value]
        return entries[0] if len(entries) == 1 and not isinstance(entries[0], dict) else entries
    if not isinstance(value, Schema):
        return value
    fields = type(value).model_fields
    given = {key: shortest(each) for key, each in value if each != fields[key].default}
    if isinstance(value, Entry) and list(given) == list(fields)[:1]:
        return given.popitem()[1]
    return given


def save_aircraft(aircraft: Aircraft, path: Source) -> None:
    """Write a file that loads as an equal design."""
    yaml, text = YAML(typ="safe", pure=True), StringIO()
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 100
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump({"format": aircraft.format} | shortest(aircraft), text)
    with writing(path):
        as_path(path).write_text(text.getvalue(), encoding="utf-8")
