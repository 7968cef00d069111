"""A match is one batch of games between two pilots: the task that a worker is given."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from aero_env.core.schema import Schema
from aero_env.pilots.loader import load_pilot
from aero_env.scenarios.briefing import Briefing
from aero_env.scenarios.victory import CAUSES, Outcome
from aero_env.sim.games import games_in
from aero_env.sim.simulator import Simulator

from ..tally import GAME, Games, as_array
from . import style
from .entrants import Parcel, describe, digest


class Played(Schema):
    """A match's games as the first side sees them, in the plain form that a job keeps."""

    key: str
    outcome: list[Annotated[int, Field(ge=Outcome.WIN, le=Outcome.DRAW)]]
    cause: list[Annotated[int, Field(ge=1, lt=len(CAUSES))]]
    by_fire: list[bool]
    turns: list[Annotated[int, Field(ge=0, lt=2**31)]]
    style: tuple[list[float], list[float]]  # each side's sums

    @model_validator(mode="after")
    def check_lengths(self) -> Self:
        lengths = {len(getattr(self, name)) for name in GAME.names or ()}
        if len(lengths) > 1 or np.shape(self.style) != style.blank_sums().shape:
            raise ValueError("its lists differ in length")
        if not all(map(style.is_possible, self.style)):
            raise ValueError("no samples could give its figures of style")
        return self

    @property
    def games(self) -> Games:
        games = np.empty(len(self.outcome), GAME)
        for name in GAME.names or ():
            games[name] = getattr(self, name)
        return games


@dataclass
class PilotError(Exception):
    """The pilot of one side raised an exception, or gave orders that make no sense."""

    team: int
    error: str


@contextmanager
def blaming(team: int) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise PilotError(team, describe(error)) from error


class Referee(Simulator):
    """Says whose fault it is when a pilot fails."""

    def advice(self, seat: int, *arguments: Any, **options: Any) -> Any:
        with blaming(self.briefing.teams[seat]):
            return super().advice(seat, *arguments, **options)


@dataclass(frozen=True)
class Match:
    briefing: Briefing
    venue: str  # the briefing's fingerprint
    pilots: tuple[Parcel, ...]  # by side
    seeds: range
    sampled: bool  # for the figures of style

    @property
    def key(self) -> str:
        """Matches with the same key have the same result."""
        return digest(self.venue, [p.fingerprint for p in self.pilots], self.seeds, self.sampled)

    def __call__(self) -> Played | PilotError:
        try:
            return self.play()
        except PilotError as failure:
            return PilotError(failure.team, failure.error)  # without its traceback

    def play(self) -> Played:
        referee, sums = Referee(self.briefing, len(self.seeds), agents=[]), style.blank_sums()
        with ExitStack() as stack:
            for team, parcel in enumerate(self.pilots):
                source = stack.enter_context(parcel.unpacked())
                with blaming(team):
                    referee.seat_side(team, load_pilot(source))
            referee.reset(self.seeds.start)
            over, steps = referee.fights["over"], 0
            while not over.all():
                if self.sampled and steps % style.EVERY == 0:
                    style.sample(referee, sums)
                referee.step()
                steps += 1
        games = as_array(games_in(referee))
        columns = {name: games[name].tolist() for name in GAME.names or ()}
        return Played(key=self.key, style=sums.tolist(), **columns)
