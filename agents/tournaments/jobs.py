"""A job's folder, in which finished work is kept so that an interrupted job can go on."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track

from aero_env.core.errors import InputError
from aero_env.core.files import MAX_BYTES, Source, as_path, parse_json, read_bytes
from aero_env.core.schema import check_format

from .workers import Finished, Task, Workers, in_this_process, versions

CARD, JOURNAL = "job.json", "matches.jsonl"
FORMAT = 1  # of both, and of results.json


class Job:
    """Make one last, when all else is checked, since it claims the folder."""

    def __init__(
        self,
        command: str,
        out: Source | None,
        resume: bool,
        workers: int | None,
        ray: str | None,
        **plan: str,
    ) -> None:
        """The plan is whatever must be the same when the job is resumed."""
        self.workers = Workers(workers, ray)
        self.folder = None if out is None else as_path(out)
        if self.folder:
            card = {"format": FORMAT, "command": command, "versions": asdict(versions())} | plan
            claim(self.folder, card, resume)
        elif resume:
            raise InputError("--resume needs the job's folder, as --out")

    def run(self, what: str, tasks: Mapping[str, Task], at_home: Mapping[str, Task]) -> Finished:
        """Those at home cannot be sent to a worker."""
        console = Console(stderr=True)
        finished = chain(self.workers.run(tasks), in_this_process(at_home))
        total, quiet = len(tasks) + len(at_home), not console.is_terminal
        yield from track(finished, what, total, console=console, transient=True, disable=quiet)

    def keep(self, line: str) -> None:
        if self.folder:
            # The line end comes first, to close any line that an interruption cut short.
            with (self.folder / JOURNAL).open("a", encoding="utf-8") as file:
                file.write(f"\n{line}")

    def kept(self) -> Iterator[bytes]:
        if self.folder:
            with suppress(FileNotFoundError), (self.folder / JOURNAL).open("rb") as file:
                yield from iter(lambda: file.readline(MAX_BYTES), b"")


def claim(folder: Path, card: dict[str, Any], resume: bool) -> None:
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        folder.mkdir(parents=True, exist_ok=True)
        # Of two jobs that start together, only one can create this.
        with (folder / CARD).open("x", encoding="utf-8") as file:
            file.write(json.dumps(card, indent=2))
        return
    if not resume:
        raise InputError(f"{folder} already exists; add --resume to go on, or choose another --out")
    try:
        found = dict(parse_json(read_bytes(folder / CARD, MAX_BYTES)))
    except ValueError, TypeError:
        raise InputError(f"{folder} holds no job to resume: {CARD} is missing or damaged") from None
    try:
        check_format(found.get("format"), FORMAT)
    except InputError as error:
        raise InputError(f"cannot resume {folder}: {error}") from None
    for key, value in card.items():
        if found.get(key) != value:
            raise InputError(
                f"cannot resume {folder}, since results are never merged across a change of "
                f"{key}: it has {found.get(key)!r:.120}, and this job has {value!r}"
            )
