"""The folder that a training run writes. Its checkpoint is the run; the rest follows from that."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO, StringIO
from pathlib import Path

from filelock import FileLock, Timeout
from ruamel.yaml import YAML
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from tensorboard.compat.proto.event_pb2 import Event
from tensorboard.summary.writer.record_writer import RecordWriter
from torch import Tensor

from aero_env.core.errors import InputError
from aero_env.core.files import parse_json, write_whole
from aero_env.core.schema import validate
from aero_env.pilots.loader import PILOT_FILE
from aero_env.pilots.network import Network, load_network

from .run import Progress

Row = Mapping[str, float]

CHECKPOINT, PROGRESS_KEY = "resume.safetensors", "aero_env.run"
WIN_RATE, RATING = "win_rate/", "rating"  # the first is followed by the opponent's name


def refuse_used(path: Path) -> None:
    """A run that was killed before its first checkpoint leaves only hidden files."""
    if path.exists() and (not path.is_dir() or any(path.glob("[!.]*"))):
        advice = "add --resume to go on with it, or " if (path / CHECKPOINT).is_file() else ""
        raise InputError(
            f"{path} already exists, and a run never overwrites; {advice}choose another --out"
        )


@contextmanager
def claim(path: Path) -> Iterator[RunFolder]:
    """The system frees the lock however its holder ends."""
    path.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(path / ".lock").acquire(blocking=False)
    except Timeout:
        raise InputError(f"another run is writing to {path}") from None
    with lock:
        yield RunFolder(path)


def read_progress(folder: Path) -> Progress:
    path = folder / CHECKPOINT
    if not path.is_file():
        raise InputError(f"there is no run to resume in {folder}: it has no {CHECKPOINT}")
    try:
        with safe_open(path, framework="numpy") as file:
            return validate(Progress, parse_json((file.metadata() or {})[PROGRESS_KEY].encode()))
    except InputError as error:
        raise InputError(f"cannot resume from {path}: {error}") from None
    except SafetensorError, KeyError, ValueError, RecursionError:
        raise InputError(f"{path} is not a checkpoint, or is damaged") from None


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.events = path, path / "tensorboard" / "events.out.tfevents.0"
        self.logged: int | None = None  # rows in the events file

    def copy_path(self, steps: int) -> Path:
        return self.path / "checkpoints" / f"{steps:012d}.safetensors"

    def save_copy(self, steps: int, pilot: Network) -> None:
        self.copy_path(steps).parent.mkdir(exist_ok=True)
        pilot.save(self.copy_path(steps))

    def load_copies(self, progress: Progress) -> dict[int, Network]:
        """A copy from a season that was cut short is no part of the run."""
        copies = {steps: load_network(self.copy_path(steps)) for steps in progress.copies}
        for path in self.path.glob(f"checkpoints/{'[0-9]' * 12}.safetensors"):
            if int(path.stem) > progress.steps:
                path.unlink()
        return copies

    def save(self, progress: Progress, memory: Mapping[str, Tensor]) -> None:
        tensors = {name: tensor.cpu().contiguous() for name, tensor in memory.items()}
        write_whole(
            self.path / CHECKPOINT, save(tensors, {PROGRESS_KEY: progress.model_dump_json()})
        )
        self.publish(progress)

    def restore(self, memory: Mapping[str, Tensor]) -> None:
        saved = load_file(self.path / CHECKPOINT)
        for name, tensor in memory.items():
            if name not in saved or (saved[name].shape, saved[name].dtype) != (
                tensor.shape,
                tensor.dtype,
            ):
                raise InputError(
                    f"the checkpoint in {self.path} does not fit this scenario, in its {name}; "
                    f"start a new run with --init {self.path}"
                )
            if not tensor.copy_(saved[name]).isfinite().all():
                raise InputError(f"the checkpoint in {self.path} is damaged, in its {name}")

    def publish(self, progress: Progress) -> None:
        """Bring the files that people read up to date."""
        if progress.best is not None:
            write_whole(self.path / PILOT_FILE, self.copy_path(progress.best).read_bytes())
        write_whole(self.path / "progress.csv", table_of(progress.history).encode())
        if self.logged is None:
            yaml, text = YAML(), BytesIO()
            yaml.default_flow_style = False
            yaml.dump(progress.plan.model_dump(mode="json"), text)
            write_whole(self.path / "config.yaml", text.getvalue())
            self.events.parent.mkdir(exist_ok=True)
            write_whole(self.events, b"")
        with self.events.open("ab") as file:
            for row in progress.history[self.logged :]:
                RecordWriter(file).write(event_of(row).SerializeToString())
        self.logged = len(progress.history)


def columns_of(history: Sequence[Row]) -> list[str]:
    keys = dict.fromkeys(key for row in history for key in row)
    return sorted(keys, key=lambda key: key.startswith("train/"))


def table_of(history: Sequence[Row]) -> str:
    text = StringIO()
    writer = csv.DictWriter(text, columns_of(history))
    writer.writeheader()
    writer.writerows({key: f"{value:.12g}" for key, value in row.items()} for row in history)
    return text.getvalue()


def event_of(row: Row) -> Event:
    event = Event(step=int(row.get("steps", 0)), wall_time=row.get("seconds", 0))
    for key in row.keys() - {"steps", "seconds"}:
        event.summary.value.add(tag=key, simple_value=row[key])
    return event
