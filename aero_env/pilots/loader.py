"""The one loader of pilots, for every command and for `opponent=`."""

import os
import pkgutil
import re
from pathlib import Path

from ..core.errors import InputError, unknown
from ..core.files import Source, canonical
from ..spaces.actions import ActionKind
from .network import BoundNetwork, Network, load_network
from .policy import OwnPolicy, Policy
from .scripted import Scripted

Pilot = Scripted | Network | OwnPolicy
Flyer = BoundNetwork | OwnPolicy  # a pilot that gives its orders from Python
PilotSource = Source | Pilot | Policy

SHIPPED = Scripted.names()[1:]
PILOT_FILE = "pilot.safetensors"  # in a run folder
IMPORT_PATH = re.compile(r"[\w.]+:[\w.]+")


def load_pilot(source: PilotSource, actions: ActionKind = "multi") -> Pilot:
    """A shipped name, a run folder, a pilot file, `module:object`, or the policy itself."""
    if isinstance(source, Pilot):
        return source
    if isinstance(source, str) and IMPORT_PATH.fullmatch(source) and not Path(source).exists():
        return load_pilot(import_policy(source), actions)
    if isinstance(source, str | os.PathLike):
        return load_stored_pilot(source)
    if callable(source):
        return OwnPolicy(source, actions)
    raise InputError(f"a pilot is a name, a path or a policy(observations, masks), not {source!r}")


def load_stored_pilot(source: Source, beside: Path = Path()) -> Pilot:
    """A pilot that runs no code, and so the only kind that a YAML file may name."""
    if isinstance(source, str) and canonical(source) in SHIPPED:
        return Scripted[canonical(source).upper()]
    path = beside / Path(source).expanduser()
    if path.is_dir() and (path / PILOT_FILE).is_file():
        return load_network(path / PILOT_FILE)
    if path.is_dir():
        raise InputError(f"{path} is not a run folder: it has no {PILOT_FILE}")
    if path.suffix == ".zip":
        raise InputError(
            f"{path} is not loaded, since such an archive can run code; "
            "save the model with aero_agents.save_pilot"
        )
    if path.is_file():
        return load_network(path)
    if IMPORT_PATH.fullmatch(str(source)):
        raise InputError(f"a file may not name code as its pilot, as {source!r} does")
    if path.suffix or len(Path(source).parts) > 1:
        raise InputError(f"there is no pilot file or run folder {path}")
    raise unknown("pilot", source, SHIPPED)


def import_policy(name: str) -> Policy:
    try:
        policy = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot import the pilot {name}: {error}") from None
    if not callable(policy):
        raise InputError(f"the pilot {name} is not a policy(observations, masks)")
    return policy  # type: ignore[no-any-return]
