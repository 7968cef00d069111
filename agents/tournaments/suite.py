"""A benchmark's definition: tracks of scenarios, their opponents, and the seeds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field

from aero_env.core.errors import InputError, unknown
from aero_env.core.files import Source, as_path, find, read_yaml
from aero_env.core.schema import Document, Schema
from aero_env.pilots.loader import PilotSource, is_shipped, load_stored_pilot
from aero_env.scenarios.briefing import Briefing
from aero_env.scenarios.loading import load_scenario
from aero_env.scenarios.schema import Name

from ..evaluation import teams_for
from .entrants import Entrant, enter
from .fixtures import Venue

STANDARD = "standard-1"


class Entry(Schema):
    scenario: str
    name: Name | None = Field(None, description="The scenario's, by default.")
    options: dict[str, Any] = Field({}, description="As an environment takes them.")
    side: str | None = Field(None, description="Every side with aircraft, by default.")
    opponents: list[str] | None = Field(
        None, min_length=1, max_length=16, description="The scenario's own, by default."
    )


class Suite(Document):
    name: Name
    first_seed: int = Field(0, ge=0)
    games: int = Field(400, ge=2, description="Half as many seeds are flown from each side.")
    tracks: dict[Name, Annotated[list[Entry], Field(min_length=1)]] = Field(min_length=1)


@dataclass(frozen=True)
class Contest:
    """One scenario against one opponent."""

    track: str
    name: str
    venue: Venue
    teams: list[int]
    opponents: tuple[Entrant, ...]  # one, or none in a scenario that is flown alone

    @classmethod
    def of(
        cls, track: str, name: str, venue: Venue, side: str | None, opponent: Entrant | None
    ) -> Self:
        briefing = venue.briefing
        teams = teams_for(briefing, None, side)
        if opponent is None:
            return cls(track, name, venue, teams, ())
        if len(briefing.sides) == 1:
            raise InputError(f"{briefing.scenario.name} is flown alone, so it takes no opponent")
        if objection := opponent.objection(briefing):
            raise InputError(objection)
        return cls(track, f"{name} v {opponent.name}", venue, teams, (opponent,))


def stored(name: str, folder: Path) -> PilotSource:
    """A pilot that a file names, which is never code."""
    load_stored_pilot(name, folder)
    path = as_path(name, folder)
    return path if not is_shipped(name) and path.exists() else name


def own_opponent(briefing: Briefing) -> Entrant | None:
    name = briefing.scenario.opponent
    return enter(stored(name, briefing.folder), name) if len(briefing.sides) > 1 else None


def load_suite(source: Source, tracks: Sequence[str] = ()) -> tuple[Suite, list[Contest]]:
    """With the contests of the tracks named, or of all."""
    file = read_yaml(find("suite", "benchmarks", source))
    suite = file.parse(Suite)
    for track in tracks:
        if track not in suite.tracks:
            raise unknown("track", track, suite.tracks)
    contests = []
    for track, entries in suite.tracks.items():
        for index, entry in enumerate(entries if track in tracks or not tracks else ()):
            try:
                contests += contests_of(track, entry, file.path.parent)
                name, count = Counter(each.name for each in contests).most_common(1)[0]
                if count > 1:
                    raise InputError(f"two contests are called {name!r}; give one a name")
            except InputError as error:
                raise file.error([(("tracks", track, index), str(error))]) from None
    return suite, contests


def contests_of(track: str, entry: Entry, folder: Path) -> list[Contest]:
    path = find("scenario", "scenarios", entry.scenario, folder)
    if "source" in entry.options:
        raise InputError("source is not an option")
    venue = Venue(load_scenario(path, **entry.options))
    name = entry.name or venue.briefing.scenario.name
    named = [enter(stored(each, folder), each) for each in entry.opponents or ()]
    opponents: Sequence[Entrant | None] = named or [own_opponent(venue.briefing)]
    return [Contest.of(track, name, venue, entry.side, opponent) for opponent in opponents]
