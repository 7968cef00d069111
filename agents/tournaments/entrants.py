"""The pilots in a job: their names, and how each reaches a worker."""

import hashlib
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from aero_env.core.errors import InputError
from aero_env.core.files import as_path, canonical
from aero_env.pilots import ace
from aero_env.pilots.loader import ACE_NAME, PILOT_FILE, Pilot, PilotSource, is_shipped, load_pilot
from aero_env.pilots.scripted import Scripted
from aero_env.scenarios.briefing import Briefing
from aero_env.sim.simulator import Simulator


def digest(*parts: object) -> str:
    hashes = (hashlib.sha256(p if isinstance(p, bytes) else repr(p).encode()) for p in parts)
    return hashlib.sha256(b"".join(each.digest() for each in hashes)).hexdigest()[:16]


def aces_digest() -> str:
    """Results that were kept for the aces do not hold for a new set of them."""
    return digest(*(path.read_bytes() for path in sorted(ace.FOLDER.glob("*.safetensors"))))


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"


@dataclass(frozen=True)
class Parcel:
    """A name that the loader knows, a file's name with its bytes, or an object."""

    source: Any
    fingerprint: str  # the same for two copies of a pilot
    content: bytes | None = None

    @property
    def travels(self) -> bool:
        """An object may hold anything, so it flies in the process that it was given to."""
        return isinstance(self.source, str)

    @property
    def is_shipped(self) -> bool:
        return self.travels and self.content is None and is_shipped(self.source)

    @contextmanager
    def unpacked(self) -> Iterator[Any]:
        """What `load_pilot` takes."""
        if self.content is None:
            yield self.source
            return
        with TemporaryDirectory(prefix="aero-") as folder:
            path = Path(folder, self.source)
            path.write_bytes(self.content)
            yield path


def pack(source: PilotSource, name: str) -> Parcel:
    """The pilot must have been loaded, which checks it."""
    if isinstance(source, str) and is_shipped(source):
        name = canonical(source)
        return Parcel(name, digest(name, aces_digest()) if ACE_NAME.fullmatch(name) else name)
    if not isinstance(source, str | os.PathLike):
        return Parcel(source, digest("object", name))
    path = as_path(source)
    if path.exists():
        file = path / PILOT_FILE if path.is_dir() else path
        content = file.read_bytes()
        return Parcel(file.name, digest(content), content)
    module = getattr(sys.modules.get(str(source).partition(":")[0]), "__file__", None)
    return Parcel(source, digest(source, Path(module).read_bytes() if module else b""))


class Entrant(NamedTuple):
    name: str
    pilot: Pilot
    parcel: Parcel

    def objection(self, briefing: Briefing) -> str | None:
        """Why it cannot fly in a scenario, such as an observation that it would lack."""
        try:
            Simulator(briefing, 1, agents=[]).seat_pilot(briefing.flyable.index(True), self.pilot)
        except Exception as error:
            return describe(error)
        return None


def name_of(source: PilotSource) -> str:
    if isinstance(source, Scripted):
        return source.name.lower()
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    return str(getattr(source, "__name__", type(source).__name__))


def enter(source: PilotSource, name: str | None = None) -> Entrant:
    name = name or name_of(source)
    source = name_of(source) if isinstance(source, Scripted) else source
    try:
        return Entrant(name, load_pilot(source), pack(source, name))
    except InputError:
        raise
    except Exception as error:  # from the user's own module, as it is imported
        raise InputError(f"cannot load the pilot {name}: {describe(error)}") from None


def unused(name: str, taken: Iterable[str]) -> str:
    """A second copy of a pilot is "veteran (2)"."""
    names, taken = (name if n == 1 else f"{name} ({n})" for n in count(1)), set(taken)
    return next(each for each in names if each not in taken)


def by_name(pilots: Sequence[Any] | Mapping[str, Any]) -> dict[str, Any]:
    """Sorted, so that the order of entry changes nothing."""
    if not isinstance(pilots, Mapping | Sequence) or isinstance(pilots, str) or not pilots:
        raise InputError("give a list of one pilot or more, or a mapping from names to pilots")
    named: dict[str, Any] = {}
    if isinstance(pilots, Mapping):
        named = {str(name): source for name, source in pilots.items()}
    else:
        for source in pilots:
            named[unused(name_of(source), named)] = source
    return {name: named[name] for name in sorted(named)}
