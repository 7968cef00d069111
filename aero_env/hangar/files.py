"""Reads and writes design files."""

from pathlib import Path

from ..core.files import CONFIGS, Source, find, read_yaml
from .design import Aircraft
from .samples import sample_file
from .validation import checked_sheet


def load_aircraft(source: Source, beside: Path = Path()) -> Aircraft:
    """A legal design, by a shipped name or by a path, which may be relative to a folder."""
    path = find("aircraft", "aircraft", source, beside)
    is_shipped = path.parent == CONFIGS / "aircraft" and path.suffix == ".yaml"
    file = sample_file(path.stem) if is_shipped else read_yaml(path)
    aircraft = file.parse(Aircraft)
    checked_sheet(aircraft, file.error)
    return aircraft
