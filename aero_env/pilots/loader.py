"""The one loader of pilots, for every command and for `opponent=`."""

import os
import pkgutil
import re
from pathlib import Path
from typing import Any

from ..core.errors import InputError, missing_extra, unknown
from ..core.files import Source, as_path, canonical
from ..scenarios.briefing import Briefing
from ..spaces.actions import ActionKind
from .ace import Ace, Tempered, ace_of, named_aces
from .network import Network, load_network
from .policy import OwnPolicy
from .sb3 import Sb3Policy, is_sb3_model
from .scripted import Scripted
from .search import Search

Pilot = Scripted | Search | Network | OwnPolicy | Ace | Tempered
PilotSource = Any  # a Source, a Pilot, a policy or a Stable-Baselines3 model

SHIPPED = (*Scripted.names()[1:], "search", "ace")
PILOT_FILE = "pilot.safetensors"  # in a run folder
IMPORT_PATH = re.compile(r"[\w.]+:(?!\d)[\w.]+")
SEARCH_NAME = re.compile(r"search(?::(?![a-z_])(?P<budget>.*))?", re.IGNORECASE)
ACE_NAME = re.compile(r"(?P<name>([\w -]+[ _-])?ace)(?::(?![a-z_])(?P<skill>.*))?", re.IGNORECASE)


def load_pilot(source: PilotSource, actions: ActionKind = "multi") -> Pilot:
    """A shipped name, a run folder, a file, `module:object`, or that object itself."""
    if isinstance(source, str) and is_shipped(source):
        return load_shipped(source)
    if isinstance(source, str) and IMPORT_PATH.fullmatch(source) and not Path(source).exists():
        return pilot_from(import_object(source), actions, source)
    if isinstance(source, str | os.PathLike):
        return load_stored_pilot(source)
    return pilot_from(source, actions)


def pilot_from(source: Any, actions: ActionKind, name: str | None = None) -> Pilot:
    if isinstance(source, Pilot):
        return source
    policy = Sb3Policy(source) if is_sb3_model(source) else source
    if callable(policy):
        return OwnPolicy(policy, actions, name)
    if name is not None:
        raise InputError(f"the pilot {name} is not a policy(observations, masks)")
    raise InputError(f"a pilot is a name, a path or a policy(observations, masks), not {source!r}")


def load_stored_pilot(source: Source, beside: Path = Path()) -> Pilot:
    """A pilot that runs no code, and so the only kind that a YAML file may name."""
    if isinstance(source, str) and is_shipped(source):
        return load_shipped(source)
    path = as_path(source, beside)
    if path.is_dir() and (path / PILOT_FILE).is_file():
        return load_network(path / PILOT_FILE)
    if path.is_dir():
        raise InputError(f"{path} is not a run folder: it has no {PILOT_FILE}")
    if path.suffix.lower() == ".zip":
        raise InputError(
            f"{path} is not loaded, since such an archive can run code; "
            "save the model with aero_agents.save_pilot"
        )
    if path.is_file():
        return onnx_pilot(path) if path.suffix.lower() == ".onnx" else load_network(path)
    if IMPORT_PATH.fullmatch(str(source)):
        raise InputError(f"a file may not name code as its pilot, as {source!r} does")
    if path.suffix or len(Path(source).parts) > 1:
        raise InputError(f"there is no pilot file or run folder {path}")
    raise unknown("pilot", source, SHIPPED)


def is_shipped(name: str) -> bool:
    """With or without a number after a colon, where it takes one."""
    if named := ACE_NAME.fullmatch(name.strip()):
        return canonical(named["name"]) in ("ace", *named_aces())
    return canonical(name) in SHIPPED or bool(SEARCH_NAME.fullmatch(name.strip()))


def load_shipped(name: str) -> Pilot:
    if named := SEARCH_NAME.fullmatch(name.strip()):
        return search_with(named["budget"])
    if named := ACE_NAME.fullmatch(name.strip()):
        return ace_with(canonical(named["name"]), named["skill"])
    return Scripted[canonical(name).upper()]


def ace_with(name: str, skill: str | None) -> Pilot:
    ace = Ace() if name == "ace" else ace_of(named_aces()[name])
    if skill is not None and not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", skill):
        raise InputError(f"skill should be a number from 0 to 1, as in ace:0.5, not {skill!r}")
    return ace if skill is None else Tempered(ace, float(skill))


def load_opponent(
    briefing: Briefing,
    source: PilotSource | None,
    skill: float | None = None,
    actions: ActionKind = "multi",
) -> Pilot:
    """With none named, it is the scenario's; or the ace, if a skill is given."""
    if source is None and skill is None:
        return load_stored_pilot(briefing.scenario.opponent, briefing.folder)
    pilot = Ace() if source is None else load_pilot(source, actions)
    return pilot if skill is None else Tempered(pilot, skill)


def opponent_name(briefing: Briefing, source: PilotSource | None, skill: float | None) -> str:
    """For what `load_opponent` gives."""
    if skill is None:
        return str(briefing.scenario.opponent if source is None else source)
    return f"{'ace' if source is None else source} at skill {skill:g}"


def search_with(budget: str | None) -> Search:
    if budget is not None and not re.fullmatch(r"[0-9]{1,18}", budget):
        raise InputError(f"search's budget should be a whole number, as in search:512: {budget!r}")
    return Search() if budget is None else Search(int(budget))


def onnx_pilot(path: Path) -> OwnPolicy:
    try:
        from .onnx_file import load_onnx
    except ImportError:
        raise missing_extra(f"the pilot {path}", "onnx") from None
    return OwnPolicy(load_onnx(path), "multi", str(path))


def import_object(name: str) -> Any:
    try:
        return pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:  # the module's own code runs here
        raise InputError(f"cannot import the pilot {name}: {error!r}") from error
