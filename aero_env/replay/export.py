"""Writes a replay in the format that its file's suffix names."""

from collections.abc import Callable
from pathlib import Path

from ..core.errors import InputError, unknown
from ..core.files import Source, as_path, writing
from .page import replay_page
from .replay import Replay

Writer = Callable[[Replay, Path], object]

FORMATS = ("html", "json", "acmi", "gif")


def writer_for(format: str) -> Writer:
    """Ask before flying, so that a wrong format or a missing extra wastes no fight."""
    match format.lower():
        case "html":
            return lambda replay, path: path.write_text(replay_page(replay), "utf-8")
        case "json":
            return lambda replay, path: path.write_text(replay.to_json(), "utf-8")
        case "acmi":
            from .acmi import write_acmi

            return write_acmi
        case "gif":
            from .gif import write_gif

            return write_gif
    raise unknown("replay format", format, FORMATS)


def writer_of(path: Path) -> Writer:
    if path.suffix[1:].lower() not in FORMATS:
        raise InputError(f"{path} should end in one of .{', .'.join(FORMATS)}")
    return writer_for(path.suffix[1:])


def save_replay(replay: Replay, destination: Source) -> None:
    path = as_path(destination)
    write = writer_of(path)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        write(replay, path)
