"""Whom the learner meets in each season, and which of its copies is the best."""

from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np

from aero_env.pilots.loader import Pilot
from aero_env.pilots.network import Network
from aero_env.pilots.scripted import Scripted
from aero_env.scenarios.victory import Outcome

from ..evaluation import play_side
from ..recipe import PAST, SELF
from ..tally import points
from ..tournaments.estimates import elo_ratings
from .arena import Arena, Side
from .run import Progress, training_seed

PAST_AT_ONCE = 2  # on each side; each is one more batch in every step
LEAST_NEED = 0.15  # so that an opponent who is always beaten is not forgotten
KEPT_FORM = 0.5  # the weight of earlier meetings, at each new one


def copy_name(steps: int) -> str:
    return f"{PAST}/{steps}"


class League:
    """`pilots` has by name the recipe's opponents, and the copies in the pool."""

    def __init__(self, arena: Arena, progress: Progress, pilots: Mapping[str, Pilot]) -> None:
        self.arena, self.progress, self.pilots = arena, progress, dict(pilots)

    def shares(self, stage: int) -> dict[str, float]:
        """Where only one side can be flown, the learner cannot meet itself."""
        shares = self.progress.plan.recipe.stages[stage].opponents
        if len(self.arena.sides) == 2:
            return shares
        return {name: shares[name] for name in shares if name in self.pilots} or {"veteran": 1}

    def pilot(self, name: str) -> Pilot:
        return self.pilots.get(name, Scripted.VETERAN)

    def need(self, side: Side, name: str) -> float:
        """It grows with the share of points that the learner drops to an opponent."""
        scored, games = self.progress.form.get(side.name, {}).get(name, (0, 0))
        return LEAST_NEED + max(0, 1 - (scored + 1) / (games + 2))

    def draw(self, learner: Network, random: np.random.Generator) -> None:
        """Share out a season's fights, favouring the opponents that the learner loses to."""
        pool = [copy_name(steps) for steps in self.progress.copies]
        for side in self.arena.sides:
            shares = Counter(self.shares(self.progress.stage))
            past = shares.pop(PAST, 0)
            if past and pool:
                needs = np.array([self.need(side, name) for name in pool]) ** 3
                count = min(PAST_AT_ONCE, len(pool))
                drawn = random.choice(pool, count, replace=False, p=needs / needs.sum())
                shares.update(dict.fromkeys(drawn.tolist(), past / count))
            elif past:
                shares[SELF] += past
            side.share_out({name: share * self.need(side, name) for name, share in shares.items()})
            for name in shares:
                side.seat(name, learner if name == SELF else self.pilot(name))

    def mirror(self, learner: Network) -> None:
        """Bring `self` up to date."""
        for side in self.arena.sides:
            side.seat(SELF, learner)

    def win_rates(self) -> dict[str, float]:
        """In this season so far, with all the copies as one opponent."""
        counts: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(Outcome)))
        for side in self.arena.sides:
            for name, outcomes in side.record().items():
                counts[
                    name if name in self.shares(self.progress.stage) or name == SELF else PAST
                ] += outcomes
        return {name: each[Outcome.WIN] / each.sum() for name, each in counts.items() if each.any()}

    def note_form(self) -> None:
        for side in self.arena.sides:
            form = self.progress.form.setdefault(side.name, {})
            for name, outcomes in side.record().items():
                new = outcomes[Outcome.WIN] + outcomes[Outcome.DRAW] / 2, outcomes.sum()
                scored, games = KEPT_FORM * np.array(form.get(name, (0, 0))) + new
                form[name] = float(scored), float(games)

    def admit(self, copy: Network) -> None:
        self.progress.copies.append(self.progress.steps)
        self.pilots[copy_name(self.progress.steps)] = copy

    def examine(self, random: np.random.Generator) -> float:
        """Rate the newest copy, and return its Elo.

        It meets the league's fixed opponents and, under self-play, the best copy so far. That one
        sits the exam again on the same seeds, lest it owe its place to luck.
        """
        progress, shares = self.progress, self.shares(-1)
        newest, first = copy_name(progress.copies[-1]), training_seed(random)
        holder = [] if progress.best is None else [copy_name(progress.best)]
        fixed = [name for name in shares if name not in (SELF, PAST)] or ["veteran"]
        pairings = [(candidate, name) for candidate in [newest, *holder] for name in fixed]
        if SELF in shares or PAST in shares:
            pairings += [(newest, name) for name in holder]
        for candidate, name in pairings:
            self.play(candidate, name, first)
        ratings = self.ratings(anchor=fixed[0])
        examined = [steps for steps in progress.copies if copy_name(steps) in progress.exams]
        progress.best = max(examined, key=lambda steps: (ratings[copy_name(steps)], steps))
        return ratings[newest]

    def play(self, candidate: str, opponent: str, first_seed: int) -> None:
        arena, results = self.arena, self.progress.exams.setdefault(candidate, {})
        pilots = self.pilot(candidate), self.pilot(opponent)
        count = self.progress.plan.recipe.exam_games // len(arena.sides)
        seeds = range(first_seed, first_seed + count)
        for side in arena.sides:
            new = points(play_side(arena.briefing, *pilots, side.team, seeds, threads=1))
            scored, games = results.get(opponent, (0, 0))
            results[opponent] = scored + float(new.sum()), games + len(new)

    def ratings(self, anchor: str) -> dict[str, float]:
        """By Bradley and Terry, from all the exams. The anchor has 1000."""
        exams = self.progress.exams
        names = sorted({*exams, *(name for results in exams.values() for name in results)})
        table = np.zeros((len(names), len(names)))
        for candidate, results in exams.items():
            for opponent, (scored, games) in results.items():
                pair = names.index(candidate), names.index(opponent)
                table[pair] += scored
                table[pair[::-1]] += max(0, games - scored)
        elos = elo_ratings(table[None], names.index(anchor), resamples=1)[:, 0]
        return dict(zip(names, elos.tolist(), strict=True))
