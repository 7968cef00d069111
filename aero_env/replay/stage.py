"""What replays, pictures and live play ask of a flight model."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from ..rules.common import is_flying
from ..scenarios.briefing import Briefing
from ..scenarios.victory import CAUSES, fatal_loss
from ..spaces.actions import is_legal, order_sheet
from .replay import Actor, Event, Frame, Gauge, Result, Scenery, Units
from .words import ENDING_WORDS, FATE_WORDS, Remark, words


def gauges_of(full: Mapping[tuple[str, str, str], int]) -> tuple[Gauge, ...]:
    """From an undamaged aircraft's readings, by group, label and layer."""
    return tuple(
        Gauge(group=group, label=label, layer=layer, full=reading)
        for (group, label, layer), reading in full.items()
    )


def events_from(remarks: Iterable[Remark]) -> tuple[Event, ...]:
    return tuple(
        Event(kind=each.kind, actor=each.seat, text=each.text, target=each.target)
        for each in remarks
    )


class Stage(ABC):
    """One fight's actors and scenery. It serves for as long as the same aircraft are flown."""

    UNITS: ClassVar[Units]
    # The parts in which a person's last choice stands until it is changed, each with its first.
    STANDING_ORDERS: ClassVar[Mapping[str, int]] = {}

    def __init__(self, briefing: Briefing, fight: Any, pilots: Sequence[str] = ()) -> None:
        """The pilots' names are by seat."""
        self.sides, self.names, self.teams = briefing.sides, briefing.names, briefing.teams
        self.aircraft = briefing.aircraft_in(fight)
        self.sheet = order_sheet(briefing.features)
        self.scenery: tuple[Scenery, ...] = ()
        self.actors: list[Actor] = []  # the seats come first

    @abstractmethod
    def frame(self, fight: Any) -> Frame:
        """The step that was played last. It has events only if the fight's log is on."""

    def craft_shown(self, fight: Any, events: Iterable[Event]) -> dict[int, Any]:
        """By seat: those that fly, and those that these events have just taken out."""
        just_lost = {event.actor for event in events if event.kind == "lost"}
        seats = enumerate(fight.craft[: len(self.names)])
        return {seat: craft for seat, craft in seats if is_flying(craft) or seat in just_lost}

    @staticmethod
    @abstractmethod
    def describe(briefing: Any, fight: Any) -> str:
        """The `ansi` render mode: the last step's dice, and each aircraft's record sheet."""

    @staticmethod
    def describe_events(briefing: Any, fight: Any) -> str:
        """The last step's dice alone, for the orders that others give between an agent's."""
        return ""

    def rewind(self, fight: Any) -> None:  # noqa: B027
        """The fight has been put back to an earlier step."""

    def reason(self, fight: Any) -> str:
        if fight.cause in ENDING_WORDS:
            return ENDING_WORDS[fight.cause]
        return f"{self.names[fatal_loss(fight, 1 - fight.winner)]} {FATE_WORDS[fight.cause]}"

    def result(self, fight: Any) -> Result | None:
        """None for a fight that goes on, or that was cut short."""
        if not fight.cause:
            return None
        winner = self.sides[fight.winner] if fight.winner in range(len(self.sides)) else None
        verdict = f"{winner} wins" if winner else "Draw"
        if len(self.sides) == 1:
            verdict = "Success" if winner else "Failure"
        return Result(
            winner=winner,
            cause=CAUSES[fight.cause],
            by_fire=bool(fight.by_fire),
            text=f"{verdict}: {self.reason(fight)}",
        )

    def moment(self, fight: Any) -> str:
        """The step that is to be played next."""
        return f"turn {fight.turn}, phase {fight.phase + 1}"

    def is_mid_turn(self, fight: Any) -> bool:
        """Whether a person who chose to fly on is still to be spared the orders."""
        return bool(fight.phase > 0)

    def seen_frame(self, fight: Any, seat: int, frame: Frame) -> Frame:
        """Without what the rules hide from a seat."""
        return frame

    def choice_words(self, fight: Any, seat: int, part: str, choice: int) -> str:
        return words(self.sheet.parts[part][choice])

    def menu(self, fight: Any, seat: int, orders: Sequence[int]) -> dict[str, Any]:
        """Every legal choice, for a person who has so far picked these orders."""
        choices = {
            part: [
                {
                    "index": choice,
                    "name": name,
                    "words": self.choice_words(fight, seat, part, choice),
                    "forecast": None,
                }
                for choice, name in enumerate(names)
                if is_legal(fight.craft[seat], index, choice)
            ]
            for index, (part, names) in enumerate(self.sheet.parts.items())
        }
        return {"orders": list(orders), "choices": choices, "forecast": None}
