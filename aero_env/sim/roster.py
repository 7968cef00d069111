"""Who flies each seat that no agent does."""

from collections.abc import Sequence

from ..pilots.ace import Ace, Tempered
from ..pilots.loader import Pilot
from ..pilots.memory import RecurrentPolicy
from ..pilots.network import Network
from ..pilots.policy import BoundPolicy, OwnPolicy
from ..pilots.scripted import Scripted
from ..pilots.search import Search
from ..scenarios.briefing import Briefing
from ..spaces.actions import OrderSheet
from .formations import Formation
from .kernels import Records

Adviser = Search | BoundPolicy | RecurrentPolicy


class Roster:
    """A scripted pilot is noted in the fight, and flies within its step. The others are kept here,
    to be asked before it: a network for all its seats at once, and the rest seat by seat."""

    def __init__(self, names: Sequence[str], sheet: OrderSheet) -> None:
        self.names, self.sheet = names, sheet
        self.formations: list[Formation] = []
        self.advisers: list[tuple[int, slice, Adviser]] = []  # each with its seat and slots

    def clear(self) -> None:
        self.formations, self.advisers = [], []

    def seat(
        self, briefing: Briefing, fights: Records, seat: int, pilot: Pilot, slots: slice
    ) -> None:
        span = range(len(fights))[slots]
        self.unseat(seat, slots, span)
        fights["seats"]["lapses"][slots, seat] = getattr(pilot, "lapses", 0)
        if isinstance(pilot, Tempered):
            pilot = pilot.pilot
        if not (briefing.flyable[seat] or isinstance(pilot, Scripted)):
            pilot = Scripted.VETERAN
        if isinstance(pilot, Ace):
            pilot = pilot.choose(briefing.scenario, self.names, self.sheet)
        scripted = pilot if isinstance(pilot, Scripted) else Scripted.NONE
        fights["seats"]["pilot"][slots, seat] = scripted
        if isinstance(pilot, Network):
            self.formation_of(pilot, span, len(briefing.teams)).seats |= 1 << seat
        elif isinstance(pilot, Search | OwnPolicy):
            self.advisers.append((seat, slots, self.adviser_for(pilot, len(fights))))

    def unseat(self, seat: int, slots: slice, span: range) -> None:
        self.advisers = [each for each in self.advisers if each[:2] != (seat, slots)]
        for formation in self.formations:
            if formation.span == span:
                formation.seats &= ~(1 << seat)
        self.formations = [each for each in self.formations if each.seats]

    def formation_of(self, network: Network, span: range, seat_count: int) -> Formation:
        for formation in self.formations:
            if formation.pilot.network is network and formation.span == span:
                return formation
        self.formations.append(Formation(network.bind(self.names, self.sheet), span, seat_count))
        return self.formations[-1]

    def adviser_for(self, pilot: Search | OwnPolicy, size: int) -> Adviser:
        if isinstance(pilot, Search):
            return pilot
        bound = pilot.bind(self.names, self.sheet)
        state = pilot.initial_state
        return bound if state is None else RecurrentPolicy(bound, state, size)

    def recurrent(self) -> list[tuple[int, RecurrentPolicy]]:
        """Each with its seat."""
        return [(seat, p) for seat, _, p in self.advisers if isinstance(p, RecurrentPolicy)]
