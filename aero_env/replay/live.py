"""A fight in which a person flies one seat."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..core.errors import InputError, unknown
from ..pilots.loader import Pilot
from ..pilots.scripted import Scripted
from ..rules.common import Fate
from ..scenarios.briefing import Briefing
from ..sim.simulator import Simulator
from ..sim.snapshots import Snapshot, restore, take_snapshot
from ..spaces.actions import is_legal
from .page import drawn_part
from .recorder import Recorder
from .replay import Frame, Replay

YOU, WINGMAN = "you", "veteran"


class LiveGame:
    """`pilots` has by name the opponent and all others who may give hints."""

    def __init__(
        self, briefing: Briefing, seat: int, opponent: str, pilots: Mapping[str, Pilot], seed: int
    ) -> None:
        self.seat, self.pilots = seat, pilots
        self.names = [
            WINGMAN if team == briefing.teams[seat] else opponent for team in briefing.teams
        ]
        self.simulator = Simulator(briefing, 1, agents=[seat])
        for other in set(range(len(self.names))) - {seat}:
            self.simulator.seat_pilot(other, pilots[self.names[other]])
        self.names[seat], self.parts = YOU, self.simulator.sheet.parts
        self.move = 0  # counts changes, so that a page that has fallen behind gives no orders
        self.simulator.watch()
        self.start(seed)

    @property
    def fight(self) -> Any:
        return self.simulator.fights[0]

    def start(self, seed: int) -> None:
        self.simulator.reset(seed)
        self.recorder = Recorder(self.simulator, self.names)
        self.seen: list[Frame] = []  # the frames as the person saw them
        self.look()
        self.history: list[Snapshot] = []  # the fight before each of the person's decisions
        self.standing = dict(self.recorder.stage.STANDING_ORDERS)
        self.move += 1

    def look(self) -> None:
        stage, frames = self.recorder.stage, self.recorder.frames[len(self.seen) :]
        self.seen += [stage.seen_frame(self.fight, self.seat, frame) for frame in frames]

    def is_lost(self) -> bool:
        return bool(self.fight.craft[self.seat].fate != Fate.FLYING)

    def start_next(self) -> None:
        self.start(self.recorder.seed + 1)

    def standing_orders(self) -> list[int]:
        """Nothing but the orders that stand, wherever they are legal."""
        craft, choices = self.fight.craft[self.seat], [self.standing.get(p, 0) for p in self.parts]
        return [int(n * is_legal(craft, part, n)) for part, n in enumerate(choices)]

    def require_fight(self) -> None:
        if self.fight.over:
            raise InputError("the fight is over")

    def check(self, orders: Sequence[int]) -> None:
        self.require_fight()
        if len(orders) != len(self.parts):
            raise InputError(f"orders have a choice for each of {', '.join(self.parts)}")
        craft = self.fight.craft[self.seat]
        for part, (name, choice) in enumerate(zip(self.parts, orders, strict=True)):
            if not (0 <= choice < len(self.parts[name]) and is_legal(craft, part, choice)):
                raise InputError(f"{name} order {choice} is not legal now")

    def fly(self, orders: Sequence[int], on: bool = False) -> None:
        """Play a phase; with `on`, fly straight on from there to the end of the turn.

        Once the person's aircraft is lost, the others fight on to the end.
        """
        self.check(orders)
        for part, name in enumerate(self.parts):
            if name in self.standing and self.fight.craft[self.seat].legal[part] > 1:
                self.standing[name] = orders[part]
        self.history.append(take_snapshot(self.simulator))
        self.move += 1
        self.play_phase(orders)
        is_mid_turn = self.recorder.stage.is_mid_turn
        while not self.fight.over and (self.is_lost() or (on and is_mid_turn(self.fight))):
            self.play_phase(self.standing_orders())

    def play_phase(self, orders: Sequence[int]) -> None:
        self.simulator.take_actions([orders], self.simulator.actions.shape)
        self.simulator.step()
        self.recorder.note_phase()
        self.look()

    def undo(self) -> None:
        """The dice go back too, so the same orders get the same rolls."""
        if not self.history:
            raise InputError("there is nothing to undo")
        restore(self.simulator, self.history.pop(), seed=None)
        self.recorder.rewind(int(self.fight.steps))
        del self.seen[len(self.recorder.frames) :]
        self.move += 1

    def hint(self, pilot: str) -> list[int]:
        """The orders that a pilot gives in a copy of the fight."""
        self.require_fight()
        if pilot not in self.pilots:
            raise unknown("pilot", pilot, self.pilots)
        copy = Simulator(self.simulator.briefing, 1, agents=range(0))
        copy.fights[:] = self.simulator.fights
        copy.fights["seats"]["pilot"], copy.fights["craft"]["orders"] = Scripted.NONE, 0
        copy.fights["seats"]["lapses"] = 0
        copy.seat_pilot(self.seat, self.pilots[pilot])
        copy.step()
        return [int(order) for order in copy.fights[0].craft[self.seat].orders]

    def menu(self, orders: Sequence[int]) -> dict[str, Any]:
        self.check(orders)
        return self.recorder.stage.menu(self.fight, self.seat, orders)

    def seen_replay(self) -> Replay:
        """What was out of sight is withheld until the fight is over."""
        replay = self.recorder.replay()
        if self.fight.over:
            return replay
        seen = {id for frame in self.seen for id in frame.states}
        actors = tuple(actor for actor in replay.actors if actor.gauges or actor.id in seen)
        return replay.model_copy(update={"actors": actors, "frames": tuple(self.seen)})

    def view(self) -> dict[str, Any]:
        """All that the page shows."""
        fight, side = self.fight, self.simulator.briefing.names[self.seat]
        title = f"Orders for {side}: {self.recorder.stage.moment(fight)}"
        if fight.over:
            title = "Your aircraft is lost" if self.is_lost() else "The fight is over"
        return {
            "replay": drawn_part(self.seen_replay()),
            "own": self.seat,
            "move": self.move,
            "title": title,
            "menu": None if fight.over else self.menu(self.standing_orders()),
            "can_undo": bool(self.history),
            "advisers": list(self.pilots),
        }
