"""The step of fights in which one aircraft moves at a time.

It is an order of an agent's, and then the other pilots' orders until an agent is to move again.
A fight pauses wherever Python must give an order or take a frame, and a later call resumes it.
"""

from enum import auto

from ..core.jit import inlined, kernel, rule
from ..core.records import Code
from ..core.seams import optional
from ..pilots.scripted import Scripted
from ..rules.air_power.records import Fight
from ..scenarios.seeds import next_seed
from .kernels import (
    Integers,
    Masks,
    Observations,
    Records,
    Restart,
    Settings,
    clear_reports,
    first_outside,
    fly_scripted,
    settle,
    show_agents,
    take_actions,
)
from .models import is_decided, play, set_up

EVERY_SEAT = -1  # as bits


class Pause(Code):
    """Where a fight stands in its step."""

    NONE = auto()
    PLAYING = auto()  # after an agent's order
    NEW = auto()  # just set up
    OPENING = auto()  # before an agent's first order


@inlined
def is_agents_move(fight: Fight, settings: Settings) -> bool:
    """With no agents, each order is a step."""
    found = settings.agents == 0
    for agent in range(settings.agents):
        found |= fight.agent_seats[agent] == fight.mover
    return found


@optional(lambda fight, settings: 0 if fight.over else EVERY_SEAT, "mover")
def seats_due(fight: Fight, settings: Settings) -> int:
    """Those whose pilots must give orders before the fight is played on, as bits."""
    waits = settings.agents == 0 if fight.pause == Pause.NONE else fight.pause != Pause.NEW
    return 1 << fight.mover if waits and not fight.over else 0


@kernel
def find_movers(fights: Records, all_settings: Records, seat: int, slots: Integers) -> int:
    """Bring to the front the slots in which this seat is due, and return how many there are."""
    count = 0
    for slot in slots:
        slots[count] = slot
        count += seats_due(fights[slot], all_settings[0]) >> seat & 1
    return count


@rule
def fly_on(fight: Fight, settings: Settings, ordered: bool) -> bool:
    """Play until an agent is to move or the fight is decided; or pause, and return False."""
    while fight.cause == 0:
        if not ordered:
            if is_agents_move(fight, settings):
                break
            if settings.tracing or fight.seats[fight.mover].pilot == Scripted.NONE:
                return False
        fly_scripted(fight, settings.setup, fight.mover)
        play(fight)
        is_decided(fight, settings.setup)
        ordered = False
    return True


@kernel
def step_in_turn(
    fights: Records,
    all_settings: Records,
    fleet: Records,
    actions: Integers,
    observations: Observations,
    masks: Masks,
    reports: Records,
    last_observations: Observations,
) -> int:
    """Begin or resume every fight's step; or none, and return the row of an action out of range."""
    settings = all_settings[0]
    outside = -1 if settings.resuming else first_outside(fleet[0], actions)
    if outside >= 0:
        return outside
    for slot in range(len(fights)):
        fight, row = fights[slot], slot * settings.agents
        restarting = False
        if not settings.resuming:
            clear_reports(settings, reports, row)
            restarting = fight.over and settings.restart == Restart.NEXT_STEP
            if not fight.over:
                take_actions(fight, settings, actions, reports, row)
                fight.pause, fight.agent_steps = Pause.PLAYING, fight.agent_steps + 1
        elif fight.pause == Pause.NONE:
            continue
        if fight.pause == Pause.PLAYING and fly_on(fight, settings, fight.pause == Pause.PLAYING):
            settle(fight, settings, reports, row, fight.cause != 0, fight.agent_steps)
            fight.pause = Pause.NONE
            restarting = fight.over and settings.restart == Restart.SAME_STEP
        if restarting:
            show_agents(fight, settings, row, last_observations, masks)
            set_up(fight, settings.setup, fleet, next_seed(fight))
            fight.pause = Pause.NEW
        if fight.pause >= Pause.NEW:
            ready = fly_on(fight, settings, fight.pause == Pause.OPENING)
            fight.pause = Pause.NONE if ready else Pause.OPENING
        if fight.pause == Pause.NONE:
            show_agents(fight, settings, row, observations, masks)
    return -1
