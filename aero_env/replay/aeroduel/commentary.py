"""A phase's events in words, with every roll explained."""

from collections.abc import Callable, Iterator, Sequence

from ...hangar import Aircraft, aim_names, part_names, weapon_names
from ...hangar.craft import flyable_sheet
from ...hangar.durability import names_on
from ...rules.aeroduel.charts import CERTAIN_LOSS
from ...rules.aeroduel.maneuvers import DEGREES, SIDE
from ...rules.aeroduel.mission.terms import Litter, Load
from ...rules.aeroduel.targeting import Modifiers
from ...rules.aeroduel.terms import (
    Aim,
    Check,
    Crash,
    Critical,
    Face,
    Hazard,
    Maneuver,
    News,
    Note,
    Order,
    Pitch,
    Special,
    WingCheck,
)
from ...rules.star_frontiers.terms import SKY_EVENT
from ..durability import ENTRIES, durability_remark
from ..words import FATE_WORDS, Logged, Remark, words
from .star_frontiers import sky_remark

FACE_WORDS = ("front", "back", "right side", "left side", "top", "underbody")
# As an order, and as something done.
SPECIAL_WORDS: dict[int, tuple[str, str]] = {
    Special.NONE: ("nothing else", ""),
    Special.LAUNCH: ("launch a missile", "launches a missile"),
    Special.CHAFF: ("drop chaff", "drops chaff"),
    Special.SHOOT_MISSILE: ("shoot at the nearest missile", ""),
    Special.AFTERBURNER: ("switch the afterburner", "switches the afterburner"),
    Special.CONVERT: ("change flight mode", "changes flight mode"),
    Special.SWEEP: ("vary the wings' sweep", "starts to vary its wings"),
    Special.GEAR: ("raise or lower the gear", "starts to move its gear"),
    Special.RELEASE: ("let go", "lets go"),
    Special.EJECT: ("eject", "ejects"),
    Special.HOOK_ON: ("hook on to the harness", ""),
    Special.VIFF: ("VIFF into the maneuver", "vectors its thrust"),
    Special.POP_UP: ("VIFF pop-up", 'pops up 1"'),
    Special.ROLL_AND_DIVE: ("VIFF roll and dive", "rolls over and dives"),
}
# What was rolled for, and each result.
CHECK_WORDS: dict[int, tuple[str, ...]] = {
    Check.GUIDANCE: ("laser guidance", "the rocket strays", "the rocket follows"),
    Check.MISSILE: ("missile attack", "miss", "hit", "hit, and it rams"),
    Check.JAMMING: ("jammer", "the missile comes on", "the missile is jammed"),
    Check.INTERCEPTION: ("fires at a missile", "miss", "shot down"),
    Check.JET_CRITICAL: (
        "jet critical",
        "",
        *["no effect"] * 2,
        "shutdown",
        "fire",
        "wrecked",
        "explodes",
    ),
    Check.RESTART: ("restart", "the engine stays dead", "it relights"),
    Check.EJECTION: ("ejection", "it fails", "thrown clear"),
    Check.ROTOR: ("rotor check", "holds", "damaged", "fails"),
    Check.AUTO_ROTATION: ("auto-rotation landing", "perfect", "rough", "crash"),
    Check.DISORIENTATION: ("in cloud", "disoriented", "keeps its bearings"),
    Check.BOMB: ("its bomb strikes", "miss", "near the point", "on the point"),
    Check.STRAFING: ("strafing", "miss", "hit"),
    Check.SHOT: ("fires at a structure", "miss", "hit"),
    Check.FISHTAIL: ("fishtail", "15°", "30°", *(f"{n}°, and a skid" for n in (15, 30, 45))),
    Check.MALFUNCTION: ("malfunction", "a false alarm", "a weapon fails", "something vital fails"),
}
NEWS_WORDS: dict[int, str] = {
    News.LOCK_LOST: "its missile loses lock",
    News.FUEL_LEAK: "leaks {value} gallons",
    News.OUT_OF_FUEL: "runs out of fuel",
    News.WINGS_SET: "its wings finish moving",
    News.GEAR_SET: "its gear finishes moving",
    News.STABILISER_LOST: "loses its stabilising rotor",
    News.PLUMMETS: "falls",
    News.CONTROLS_LOST: "loses its control surfaces",
    News.TETHER_CUT: "its tether is cut",
    News.HOOKED_ON: "hooks on",
    News.DROPPED: "flies free",
    News.TOUCHES_DOWN: "touches down",
    News.BELLY_LANDS: "lands on its belly",
    News.TAKES_OFF: "takes off",
    News.HEIGHT: "{height} this turn",
    News.REVERSES: "changes between forwards and backwards",
    News.DRAFT: "a draft makes it {height}",
    News.SHORTED: "lightning shorts something out",
    News.NEW_TARGET: "turns its sights on {seat}",
    News.BOMB_AWAY: "releases a bomb: {load}",
    News.SCATTERS: 'its bomb scatters {value}"',
    News.BAY_MOVING: "starts to move its bay doors",
    News.BAY_SET: "its bay doors finish moving",
    News.STRAFES: "begins a strafing run",
    News.LAYS: "lays {litter}",
    News.RUNS_OVER: "runs into {litter}",
    News.NAPALMED: "is splashed with napalm",
    News.RAMS: "runs into {structure} at {value} mph",
    News.STRUCTURE_HIT: "does {value} to {structure}",
    News.STRUCTURE_FALLS: "does {value} to {structure}, which falls",
    News.GATE: "passes gate {value}",
    News.POWER_DOWN: "loses the power of one of its {value} propellers or jets",
    News.HANDLING_DOWN: "its handling class falls by {value}",
    News.ENTERS: "enters the second fight",
}
FIXED_WORDS: dict[int, str] = {
    Note.ENGINE_STOPS: "loses all power",
    Note.CATCHES_FIRE: "catches fire",
    Note.FIRE_OUT: "puts the fire out",
    Note.BURNS: "burns: 1 point to everything aboard",
}


def maneuver_words(maneuver: int, vertical: bool = False) -> str:
    side = "right" if SIDE[maneuver] > 0 else "left"
    if maneuver == Maneuver.REVERSE:
        return "vertical roll 180°"
    if DEGREES[maneuver]:
        return f"{'vertical roll' if vertical else 'turn'} {DEGREES[maneuver]}° {side}"
    if maneuver in (Maneuver.ROLL_LEFT, Maneuver.ROLL_RIGHT):
        return f"roll 90° {side}"
    return "roll 180°" if maneuver == Maneuver.ROLL_180 else words(Maneuver(maneuver).name)


def height_words(inches: float) -> str:
    if inches == 0:
        return "hold height"
    return f'{"climb" if inches > 0 else "descend"} {abs(inches):g}"'


def rolled(event: Logged) -> str:
    return f"rolled {event.roll}{f' {event.value:+}' if event.value else ''}"


class Commentator:
    def __init__(
        self,
        sides: Sequence[str],
        aircraft: Sequence[Aircraft],
        modifiers: Sequence[str] = Modifiers._fields,
        structures: Sequence[str] = (),
    ) -> None:
        self.sides, self.aircraft = sides, aircraft
        self.modifiers, self.structures = modifiers, structures
        self.parts = [part_names(each) for each in aircraft]
        self.aims = [aim_names(each) for each in aircraft]
        self.weapons = [weapon_names(each) for each in aircraft]

    def remarks(self, events: Sequence[Logged]) -> Iterator[Remark]:
        hits = [event for event in events if event.kind == Note.HIT]
        modifiers: list[Logged] = []
        for event in events:
            if event.kind == Note.MODIFIER:
                modifiers.append(event)
            elif event.kind == Note.SHOT:
                yield self.shot(event, modifiers, hits)
                modifiers = []
            elif (event.kind, event.what) == (Note.CHECK, Check.MISSILE):
                yield Remark("hit" if event.result else "miss", event.seat, self.text(event))
            elif event.kind == SKY_EVENT:
                yield sky_remark(event, self.parts[event.seat])
            elif event.kind in ENTRIES:
                yield durability_remark(event, names_on(flyable_sheet(self.aircraft[event.seat])))
            elif event.kind != Note.HIT:
                yield Remark(Note(event.kind).name.lower(), event.seat, self.text(event))

    def shot(self, event: Logged, modifiers: list[Logged], hits: list[Logged]) -> Remark:
        """It takes its damage from the hits, which are logged only once all have fired."""
        terms = [f"{each.value:+} {words(self.modifiers[each.what])}" for each in modifiers]
        text = ", ".join([f"needs {event.needed}", *terms, f"rolled {event.roll}"])
        text = f"fires {self.weapons[event.seat][event.what]}: {text}"
        if not event.result:
            verdict = "a natural 2 misses" if event.roll == 2 else "miss"
            return Remark("miss", event.seat, f"{text}: {verdict}", event.value)
        text += ": hit"
        if own := [hit for hit in hits if (hit.seat, hit.what) == (event.seat, event.what)]:
            hits.remove(hit := own[0])
            place = (
                FACE_WORDS[hit.needed]
                if hit.value == Aim.BODY
                else self.aims[event.value][hit.value]
            )
            side = f"{words(Face(hit.needed).name)} " if place == "wing" else ""
            text += f", {hit.roll} to the {side}{place}"
        return Remark("hit", event.seat, text, event.value)

    def news(self, event: Logged) -> str:
        """Only the blanks that its wording has are looked up."""
        value, wording = event.value, NEWS_WORDS[event.what]
        blanks: dict[str, Callable[[], object]] = {
            "value": lambda: value,
            "height": lambda: height_words(value / 4),
            "seat": lambda: self.sides[value],
            "load": lambda: words(Load(value).name),
            "litter": lambda: words(Litter(value).name).replace("crater", "a crater"),
            "structure": lambda: (
                self.structures[event.needed] if self.structures else "a structure"
            ),
        }
        return wording.format(
            **{name: blanks[name]() for name in blanks if f"{{{name}}}" in wording}
        )

    def text(self, event: Logged) -> str:
        what, value, result = event.what, event.value, event.result
        match event.kind:
            case Note.THROTTLE:
                return f"{'accelerates' if value > 0 else 'brakes'} {abs(value)} mph"
            case Note.PITCH if what == Pitch.LEVEL:
                return "levels out"
            case Note.PITCH:
                return f"{words(Pitch(what).name)} with {value} mph"
            case Note.MANEUVER | Note.VERTICAL_ROLL:
                return f"{maneuver_words(what, event.kind == Note.VERTICAL_ROLL)} (D{value})"
            case Note.STRAIN:
                return f"{'hard braking' if what == Order.THROTTLE else 'sudden pitch'} (D{value})"
            case Note.HAZARD:
                return f"hazard: {words(Hazard(what).name)} (D{value})"
            case Note.CONTROL_ROLL if event.needed == CERTAIN_LOSS:
                return f"control at handling {value}: lost, with no roll"
            case Note.CONTROL_ROLL:
                roll = f"needs {event.needed}, rolled {event.roll}"
                return f"control at handling {value}: {roll}: {'kept' if result else 'lost'}"
            case Note.CRASH_ROLL:
                return f"crash table: {rolled(event)}: {words(Crash(result).name)}"
            case Note.CRASH:
                return f"out of control: {words(Crash(what).name)}"
            case Note.STALL:
                return f"stalls: it needs {value} mph"
            case Note.SPIN_ROLL:
                ending = "pulls out" if result else "spins on"
                return f"spin: needs {event.needed}, {rolled(event)}: {ending}"
            case Note.WING_CHECK:
                wing = f"{words(Face(what).name)} wing"
                return f"wing check: {rolled(event)}: {wing} {words(WingCheck(result).name)}"
            case Note.GLOC_ROLL:
                ending = f"stunned for {result} s" if result else "stays conscious"
                member = self.parts[event.seat][what]
                return f"GLOC: {member} needs {event.needed}, {rolled(event)}: {ending}"
            case Note.COLLISION:
                return f"collides with {self.sides[what]} at {value} mph"
            case Note.IMPACT:
                return f"takes {value} to the {FACE_WORDS[what]}"
            case Note.PART_HIT:
                return f"{self.parts[event.seat][what]} is hit: {value} DP left"
            case Note.CRITICAL:
                return f"engine critical: {rolled(event)}: {words(Critical(result).name)}"
            case Note.LOST:
                return FATE_WORDS[what]
            case Note.SPECIAL:
                return SPECIAL_WORDS[what][1]
            case Note.CHECK:
                needs = f"needs {event.needed}, " if event.needed else ""
                purpose, *results = CHECK_WORDS[what]
                return f"{purpose}: {needs}{rolled(event)}: {results[result]}"
            case Note.NEWS:
                return self.news(event)
        return FIXED_WORDS[event.kind]
