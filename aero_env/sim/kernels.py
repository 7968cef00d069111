"""The compiled entry points. Every array of outputs has a row for each agent of each fight."""

from enum import auto
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.dice import between
from ..core.jit import inlined, kernel, rule
from ..core.prefetch import prefetch
from ..core.records import Code, Record
from ..pilots.scripted import Scripted, fly_at_random
from ..rules.common import BaseCraft, BaseFight, fetch_ahead, is_thrown_away
from ..scenarios.seeds import next_seed
from ..scenarios.victory import verdict
from ..spaces.actions import give_orders, is_in_space, write_mask
from ..spaces.rewards import Weights, outcome_reward
from .models import fly, is_decided, observe, play, set_up, standing

Records = NDArray[Any]
Observations = NDArray[np.float32]
Masks = NDArray[np.int8]
Integers = NDArray[np.int64]

KEEP, CARRY_ON = -2, -1  # in place of a seed: leave the fight alone; start the next in its series
AGENTS = -1  # in place of a seat: all those that agents fly
GROUP, GROUP_CRAFT = 8, 32  # the most fights, and craft in them, that are stepped together


class Restart(Code):
    """When a finished fight gives way to the next."""

    NEVER = auto()
    NEXT_STEP = auto()
    SAME_STEP = auto()


class Settings(Record, abstract=True):
    weights: Weights
    agents: int
    restart: int  # Restart
    max_steps: int  # or 0
    resuming: bool  # these two are for fights that are played in turn
    tracing: bool
    setup: Any


@cache
def settings_layout(setup: Any) -> Any:
    """With a flight model's own Setup."""
    kind: Any = type("Settings", (Settings,), {"__annotations__": {"setup": setup}})
    return kind.dtype


class Report(Record):
    """One agent's step. The fields after `illegal_orders` are 0 until the fight ends."""

    reward: float
    terminated: bool
    truncated: bool
    illegal_orders: int  # steps with one, in this fight so far
    outcome: int  # Outcome
    cause: int  # in CAUSES
    by_fire: bool
    steps: int
    seed: int


NOTHING_TO_REPORT = np.zeros(1, Report.dtype)


@rule
def show(fight: BaseFight, setup: Any, seat: int, observation: Observations, mask: Masks) -> None:
    observe(fight, setup, seat, observation)
    write_mask(fight.craft[seat], mask)


@inlined
def show_agents(
    fight: BaseFight, settings: Settings, row: int, observations: Observations, masks: Masks
) -> None:
    for agent in range(settings.agents):
        seat = fight.agent_seats[agent]
        show(fight, settings.setup, seat, observations[row + agent], masks[row + agent])


@inlined
def clear_reports(settings: Settings, reports: Records, row: int) -> None:
    for agent in range(settings.agents):
        reports[row + agent] = NOTHING_TO_REPORT[0]


@inlined
def fly_scripted(fight: BaseFight, setup: Any, seat: int) -> None:
    pilot, dice, craft = fight.seats[seat].pilot, fight.seats[seat].dice, fight.craft[seat]
    lapses = fight.seats[seat].lapses
    if lapses > 0 and between(dice, 0.0, 1.0) < lapses:
        pilot = Scripted.ROOKIE
    if pilot == Scripted.RANDOM:
        fly_at_random(craft, dice)
    elif pilot != Scripted.NONE:
        fly(fight, setup, craft, dice, pilot == Scripted.VETERAN)


@inlined
def shaping(fight: BaseFight, craft: BaseCraft, weights: Weights) -> float:
    """An aircraft that is thrown away counts as shot to pieces, so that no forfeit is a saving."""
    forfeit = max(0.0, 1 - craft.shot_away) if is_thrown_away(craft) else 0.0
    return float(standing(fight, craft, weights)) + weights.damage_taken * forfeit


@inlined
def take_actions(
    fight: BaseFight, settings: Settings, actions: Integers, reports: Records, row: int
) -> None:
    weights = settings.weights
    for agent in range(settings.agents):
        seat, report = fight.agent_seats[agent], reports[row + agent]
        illegal = not give_orders(fight.craft[seat], actions[row + agent])
        fight.seats[seat].illegal_orders += illegal
        report.reward = weights.illegal_order * illegal - shaping(fight, fight.craft[seat], weights)


@inlined
def fly_all_scripted(fight: BaseFight, setup: Any) -> None:
    for seat in range(fight.seat_count):
        fetch_ahead(fight, fight.craft[seat], 0)
        fly_scripted(fight, setup, seat)


@inlined
def settle(
    fight: BaseFight, settings: Settings, reports: Records, row: int, decided: bool, steps: int
) -> None:
    weights = settings.weights
    fight.over = decided or steps == settings.max_steps

    for agent in range(settings.agents):
        seat, report = fight.agent_seats[agent], reports[row + agent]
        report.reward += shaping(fight, fight.craft[seat], weights)
        report.illegal_orders = fight.seats[seat].illegal_orders
        if fight.over:
            report.terminated, report.truncated = decided, steps == settings.max_steps
            report.steps, report.seed = steps, fight.seed
        if decided:
            report.outcome, report.cause, report.by_fire = verdict(fight, seat)
            report.reward += outcome_reward(weights, report.outcome)


@inlined
def conclude(fight: BaseFight, settings: Settings, reports: Records, row: int) -> bool:
    """Settle the phase, if one was played, and say whether the next fight is to begin now."""
    if fight.over:
        return settings.restart == Restart.NEXT_STEP
    settle(fight, settings, reports, row, is_decided(fight, settings.setup), fight.steps)
    return fight.over and settings.restart == Restart.SAME_STEP


@rule
def first_outside(craft: BaseCraft, actions: Integers) -> int:
    for row in range(len(actions)):
        if not is_in_space(craft, actions[row]):
            return row
    return -1


@kernel
def step(
    fights: Records,
    all_settings: Records,
    fleet: Records,
    actions: Integers,
    observations: Observations,
    masks: Masks,
    reports: Records,
    last_observations: Observations,
) -> int:
    """Play a phase of every fight; or play none, and return the row of an action out of range."""
    outside = first_outside(fleet[0], actions)
    if outside >= 0:
        return outside
    settings = all_settings[0]
    # A few fights take each stage together, so that the processor keeps that stage's code at hand.
    group = max(1, min(GROUP, GROUP_CRAFT // max(fights[0].seat_count, 1)))
    for start in range(0, len(fights), group):
        slots = range(start, min(start + group, len(fights)))
        for slot in slots:
            fight, row = fights[slot], slot * settings.agents
            fight.next_fight = group * fights.itemsize if slot + group < len(fights) else 0
            prefetch(fight, fight.next_fight, 0, 2)
            clear_reports(settings, reports, row)
            if not fight.over:
                take_actions(fight, settings, actions, reports, row)
                fly_all_scripted(fight, settings.setup)
        for slot in slots:
            if not fights[slot].over:
                play(fights[slot])
        for slot in slots:
            fight, row = fights[slot], slot * settings.agents
            prefetch(fight, fight.next_fight, 1, 2)
            fight.next_fight = 0
            if conclude(fight, settings, reports, row):
                show_agents(fight, settings, row, last_observations, masks)
                set_up(fight, settings.setup, fleet, next_seed(fight))
            show_agents(fight, settings, row, observations, masks)
    return -1


@kernel
def reset(fights: Records, all_settings: Records, fleet: Records, seeds: Integers) -> None:
    for slot in range(len(fights)):
        if seeds[slot] != KEEP:
            seed = next_seed(fights[slot]) if seeds[slot] == CARRY_ON else seeds[slot]
            set_up(fights[slot], all_settings[0].setup, fleet, seed)


@kernel
def look(
    fights: Records, all_settings: Records, seat: int, observations: Observations, masks: Masks
) -> None:
    settings = all_settings[0]
    for slot in range(len(fights)):
        fight, coming = fights[slot], fights[min(slot + 1, len(fights) - 1)]
        if seat == AGENTS:
            show_agents(fight, settings, slot * settings.agents, observations, masks)
        else:
            for each in range(fight.seat_count):
                prefetch(coming.craft[each], 0, 0, 2)  # most of what is seen lies in this half
            show(fight, settings.setup, seat, observations[slot], masks[slot])


@kernel
def check_actions(fleet: Records, actions: Integers) -> int:
    return first_outside(fleet[0], actions)
