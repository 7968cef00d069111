"""A round robin, and the ratings that follow from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from aero_env.core.errors import InputError
from aero_env.core.files import Source
from aero_env.pilots.loader import PilotSource
from aero_env.scenarios.briefing import Briefing
from aero_env.scenarios.loading import load_scenario

from ..evaluation import MAX_GAMES, evaluation_seeds, teams_for
from ..tally import Games, Tally, from_other_side, points
from .entrants import Entrant, by_name, enter, unused
from .estimates import elo_ratings
from .fixtures import Failure, Fixture, Meeting, Mishap, Venue, play
from .jobs import FORMAT, Job
from .style import Sums, figures
from .workers import Versions, versions

ANCHOR = "rookie"
MAX_PILOTS = 100


@dataclass(frozen=True)
class Rating:
    pilot: str
    elo: float
    low: float
    high: float
    score: float  # the share of its games that it won, with half for a draw
    fingerprint: str
    tally: Tally
    style: dict[str, float]


@dataclass(frozen=True)
class Pairing:
    pilot: str
    opponent: str
    score: float
    tally: Tally


@dataclass(frozen=True)
class Tournament:
    format: int
    scenario: str
    fingerprint: str  # of the scenario and its aircraft, with the options
    games: int  # of each pairing
    seeds: tuple[int, int]  # the first and the last
    versions: Versions
    ratings: list[Rating]  # best first
    pairings: list[Pairing]  # each from both pilots' views
    failures: list[Failure]


def rate(
    pilots: Sequence[PilotSource] | Mapping[str, PilotSource],
    scenario: Source = "duel",
    games: int = 200,
    seed: int = 0,
    *,
    out: Source | None = None,
    resume: bool = False,
    workers: int | None = None,
    ray: str | None = None,
    **options: Any,
) -> Tournament:
    """Fly each pair of pilots on the same seeds from both sides, and rate them.

    The rookie always takes part, at 1000. A pilot that fails is left out, with all its games.
    The options are those of `load_scenario`.
    """
    venue, seeds = Venue(load_scenario(scenario, **options)), evaluation_seeds(seed, games)
    entrants = field_of(by_name(pilots), venue.briefing)
    fixtures = [Fixture(venue, pair, (0, 1), seeds) for pair in combinations(entrants, 2)]
    if len(fixtures) * games > MAX_GAMES:
        raise InputError(f"{len(fixtures)} pairings of {games:,} pass the limit of {MAX_GAMES:,}")
    job = Job("rate", out, resume, workers, ray)

    results, where = play(fixtures, job), venue.briefing.scenario.name
    failed = withdrawals([each for each in results if isinstance(each, Mishap)])
    meetings = {
        pair: each
        for each in results
        if isinstance(each, Meeting)
        and failed.keys().isdisjoint(pair := tuple(e.name for e in each.fixture.entrants))
    }
    views = both_views(meetings)
    ratings = ratings_of([each for each in entrants if each.name not in failed], views)
    order = [rating.pilot for rating in ratings]
    tournament = Tournament(
        format=FORMAT,
        scenario=where,
        fingerprint=venue.fingerprint,
        games=games,
        seeds=(seeds[0], seeds[-1]),
        versions=versions(),
        ratings=ratings,
        pairings=[
            Pairing(a, b, float(points(views[a, b][0]).mean()), Tally.of(views[a, b][0]))
            for a in order
            for b in order
            if a != b
        ],
        failures=[Failure(name, where, failed[name]) for name in sorted(failed)],
    )
    if job.folder:
        from . import outputs

        neighbours = [meetings.get((a, b)) or meetings[b, a] for a, b in pairwise(order)]
        outputs.save(tournament, job.folder, neighbours)
    return tournament


def field_of(sources: Mapping[str, PilotSource], briefing: Briefing) -> list[Entrant]:
    scenario = briefing.scenario.name
    if len(briefing.sides) == 1:
        raise InputError(f"{scenario} is flown alone, so it has no ratings; use aero eval")
    if len(sources) > MAX_PILOTS:
        raise InputError(f"{len(sources)} pilots are more than the limit of {MAX_PILOTS}")
    entrants = [enter(source, name) for name, source in sources.items()]
    if not any(map(is_anchor, entrants)):
        entrants.append(enter(ANCHOR, unused(ANCHOR, sources)))
    if len(entrants) == 1:
        raise InputError(f"name a pilot besides the {ANCHOR}, which always takes part")
    for entrant in entrants:
        if len(teams_for(briefing, entrant.pilot, None)) == 1:
            raise InputError(
                f"one side of {scenario} has no aircraft for {entrant.name} to fly; use aero eval"
            )
        if objection := entrant.objection(briefing):
            raise InputError(f"{entrant.name} cannot be rated in {scenario}: {objection}")
    return sorted(entrants, key=lambda entrant: entrant.name)


def is_anchor(entrant: Entrant) -> bool:
    return entrant.parcel.fingerprint == ANCHOR


def withdrawals(mishaps: Sequence[Mishap]) -> dict[str, str]:
    """A worker's death is laid on two pilots only if neither has failed by itself."""
    failed: dict[str, str] = {}
    for suspects, error in sorted(mishaps, key=lambda mishap: len(mishap.suspects)):
        if failed.keys().isdisjoint(suspects):
            failed |= dict.fromkeys(suspects, error)
    return failed


Views = Mapping[tuple[str, str], tuple[Games, Sums]]  # by pilot and opponent


def both_views(meetings: Mapping[tuple[str, ...], Meeting]) -> Views:
    views = {}
    for (pilot, opponent), (_, games, style) in meetings.items():
        views[pilot, opponent] = games, style[0]
        views[opponent, pilot] = from_other_side(games), style[1]
    return views


def ratings_of(entrants: Sequence[Entrant], views: Views) -> list[Rating]:
    if not views:  # all but the anchor have failed
        return []
    names = [entrant.name for entrant in entrants]
    seeds = next(iter(views.values()))[0].shape[1]
    scored = np.zeros((seeds, len(names), len(names)))
    for (pilot, opponent), (games, _) in views.items():
        scored[:, names.index(pilot), names.index(opponent)] = points(games).sum(axis=0)
    elos = elo_ratings(scored, anchor=[*map(is_anchor, entrants)].index(True)).round(1).tolist()

    ratings = []
    for (name, _, parcel), (elo, low, high) in zip(entrants, elos, strict=True):
        own = [views[name, other] for other in names if other != name]
        games = np.concatenate([games for games, _ in own])
        style = figures(np.sum([sums for _, sums in own], axis=0))
        score, tally = float(points(games).mean()), Tally.of(games)
        ratings.append(Rating(name, elo, low, high, score, parcel.fingerprint, tally, style))
    return sorted(ratings, key=lambda rating: -rating.elo)
