"""Scores pilots on a suite's tracks."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from aero_env.core.errors import InputError
from aero_env.core.files import Source, as_path
from aero_env.pilots.loader import PILOT_FILE, PilotSource, is_shipped

from ..evaluation import MAX_GAMES, evaluation_seeds
from ..tally import Tally, points
from .entrants import Entrant, by_name, digest, enter
from .estimates import Floats, pooled_score
from .fixtures import Failure, Fixture, Meeting, Mishap, play
from .jobs import FORMAT, Job
from .style import figures
from .suite import STANDARD, Contest, load_suite
from .workers import Versions, versions

Runs = PilotSource | Sequence[PilotSource]  # one agent, trained with one seed or with several
Agents = Mapping[str, Sequence[Entrant]]


@dataclass(frozen=True)
class Score:
    """The share of games won, with half for a draw. Only one that is scored has figures."""

    status: Literal["scored", "not entered", "failed"]
    reason: str | None = None
    score: float | None = None  # the interquartile mean over the runs
    low: float | None = None
    high: float | None = None
    by_run: dict[str, float] = field(default_factory=dict)
    tally: Tally | None = None
    style: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Standing:
    pilot: str
    runs: dict[str, str]  # each one's fingerprint
    overall: Score
    tracks: dict[str, Score]
    contests: dict[str, Score]


@dataclass(frozen=True)
class Benchmark:
    format: int
    suite: str
    fingerprint: str  # of the scenarios, aircraft, opponents, sides and seeds
    tracks: dict[str, list[str]]  # each one's contests
    games: int  # of a contest with two sides
    seeds: tuple[int, int]  # the first and the last
    versions: Versions
    standings: list[Standing]  # best first
    failures: list[Failure]


def bench(
    pilots: Sequence[PilotSource] | Mapping[str, Runs],
    suite: Source = STANDARD,
    tracks: Sequence[str] = (),
    games: int | None = None,
    *,
    out: Source | None = None,
    resume: bool = False,
    workers: int | None = None,
    ray: str | None = None,
) -> Benchmark:
    """Fly each pilot through a suite's tracks, or those named.

    The runs of one agent with several training seeds are a list in a mapping, or a folder of run
    folders. They are pooled as an interquartile mean.
    """
    plan, contests = load_suite(suite, tracks)
    seeds = evaluation_seeds(plan.first_seed, plan.games if games is None else games)
    agents = {name: runs_of(name, source) for name, source in by_name(pilots).items()}
    check_size(sum(map(len, agents.values())) * len(contests) * 2 * len(seeds))
    whole = len({each.track for each in contests}) == len(plan.tracks) and games in (
        None,
        plan.games,
    )
    title = plan.name if whole else f"{plan.name}, altered"
    return measure(title, agents, contests, seeds, Job("bench", out, resume, workers, ray))


def check_size(games: int) -> None:
    if games > MAX_GAMES:
        raise InputError(f"that is {games:,} games in all, and the limit is {MAX_GAMES:,}")


def runs_of(name: str, source: Runs) -> list[Entrant]:
    if isinstance(source, list | tuple):
        # An object is known only by its name, which another agent's may share.
        return [
            enter(run, each if isinstance(run, str | os.PathLike) else f"{name}/{each}")
            for each, run in by_name(source).items()
        ]
    assert not isinstance(source, Sequence) or isinstance(source, str)
    if isinstance(source, os.PathLike) or (isinstance(source, str) and not is_shipped(source)):
        folder = as_path(source)
        runs = sorted(path.parent for path in folder.glob(f"[!.]*/{PILOT_FILE}"))
        if runs and not (folder / PILOT_FILE).exists():
            return [enter(run) for run in runs]
    return [enter(source, name)]


def fingerprint(contests: Sequence[Contest], seeds: range) -> str:
    terms = [
        (each.track, each.venue.fingerprint, each.teams, o.parcel.fingerprint if o else None)
        for each in contests
        for o in each.opponents or [None]
    ]
    return digest(terms, seeds)


def measure(
    suite: str,
    agents: Agents,
    contests: Sequence[Contest],
    seeds: range,
    job: Job,
    earlier: Sequence[Failure] = (),
) -> Benchmark:
    """Any earlier failures are those of training."""
    flown, failures = fly(agents, contests, seeds, job)
    tracks: dict[str, list[str]] = {}
    for contest in contests:
        tracks.setdefault(contest.track, []).append(contest.name)
    standings = [standing_of(name, runs, flown[name], tracks) for name, runs in agents.items()]
    standings.sort(key=rank)
    benchmark = Benchmark(
        format=FORMAT,
        suite=suite,
        fingerprint=fingerprint(contests, seeds),
        tracks=tracks,
        games=2 * len(seeds),
        seeds=(seeds[0], seeds[-1]),
        versions=versions(),
        standings=standings,
        failures=[*earlier, *failures],
    )
    if job.folder:
        from . import outputs

        outputs.save(benchmark, job.folder, showpieces(standings, flown, tracks))
    return benchmark


# An agent's contest: a meeting for each of its runs, or else a Score that says why not.
Flown = list[Meeting] | Score


def fly(
    agents: Agents, contests: Sequence[Contest], seeds: range, job: Job
) -> tuple[dict[str, dict[str, Flown]], list[Failure]]:
    flown: dict[str, dict[str, Flown]] = {name: {} for name in agents}
    entered, failures = [], []
    for name, runs in agents.items():
        for contest in contests:
            objections = (run.objection(contest.venue.briefing) for run in runs)
            if reason := next(filter(None, objections), None):
                flown[name][contest.name] = Score("not entered", reason)
                continue
            flown[name][contest.name] = []
            for run in runs:
                fixture = Fixture(contest.venue, (run, *contest.opponents), contest.teams, seeds)
                entered.append((name, contest.name, fixture))

    results = play([fixture for *_, fixture in entered], job)
    for (name, where, _), result in zip(entered, results, strict=True):
        if isinstance(result, Mishap):
            failures += [Failure(suspect, where, result.error) for suspect in result.suspects]
            flown[name][where] = Score("failed", result.error)
        elif isinstance(meetings := flown[name][where], list):
            meetings.append(result)
    return flown, failures


def standing_of(
    name: str,
    runs: Sequence[Entrant],
    flown: Mapping[str, Flown],
    tracks: Mapping[str, Sequence[str]],
) -> Standing:
    by_track = {track: [flown[each] for each in contests] for track, contests in tracks.items()}
    return Standing(
        pilot=name,
        runs={run.name: run.parcel.fingerprint for run in runs},
        overall=score_of(list(by_track.values())),
        tracks={track: score_of([some]) for track, some in by_track.items()},
        contests={contest: score_of([[each]]) for contest, each in flown.items()},
    )


def score_of(tracks: Sequence[Sequence[Flown]]) -> Score:
    """Tracks weigh alike, and so do the contests in each. A score needs all of them."""
    if gaps := [each for track in tracks for each in track if isinstance(each, Score)]:
        return next((gap for gap in gaps if gap.status == "failed"), gaps[0])
    whole = [[each for each in track if isinstance(each, list)] for track in tracks]
    by_seed = np.mean([np.mean([*map(points_of, track)], axis=0) for track in whole], axis=0)
    score, low, high = (round(each, 6) for each in pooled_score(by_seed))
    runs = [meeting.fixture.entrants[0].name for meeting in whole[0][0]]
    meetings = [meeting for track in whole for contest in track for meeting in contest]
    return Score(
        status="scored",
        score=score,
        low=low,
        high=high,
        by_run=dict(zip(runs, by_seed.mean(axis=1).round(6).tolist(), strict=True)),
        tally=Tally.of(np.concatenate([meeting.games for meeting in meetings])),
        style=figures(np.sum([meeting.style[0] for meeting in meetings], axis=0)),
    )


def points_of(meetings: Sequence[Meeting]) -> Floats:
    """By run and seed. Alone, only success counts."""
    draw = 0.5 if len(meetings[0].fixture.entrants) > 1 else 0
    return np.array([points(meeting.games, draw).mean(axis=0) for meeting in meetings])


def rank(standing: Standing) -> tuple[bool, float]:
    """Those without an overall score come last."""
    return standing.overall.score is None, -(standing.overall.score or 0)


def showpieces(
    standings: Sequence[Standing],
    flown: Mapping[str, Mapping[str, Flown]],
    tracks: Mapping[str, Sequence[str]],
) -> list[Meeting]:
    """For each track, the last contest that the best pilot to enter any of it flew."""
    best = []
    for contests in tracks.values():
        met = (flown[each.pilot][contest] for each in standings for contest in reversed(contests))
        best += next((meetings[:1] for meetings in met if isinstance(meetings, list)), [])
    return best
