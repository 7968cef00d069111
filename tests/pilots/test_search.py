import json
from pathlib import Path

import numpy as np
import pytest
from flights import SCENARIOS, fingerprint, fly_single, fly_vector, make

import aero_agents
from aero_agents.training import load_recipe
from aero_agents.watching import live_game
from aero_env import InputError, Search, load_pilot
from aero_env.pilots.scripted import Scripted
from aero_env.rules.aeroduel.advanced.missiles import launch
from aero_env.rules.aeroduel.sequence import take_bearings
from aero_env.scenarios.loading import load_scenario
from aero_env.sim import search
from aero_env.sim.games import seat_pilots
from aero_env.spaces.actions import is_legal

SMALL, TINY = Search(budget=48, horizon=6), Search(budget=6, horizon=2)


def veterans(scenario="duel", size=1, steps=0, seed=0, **options):
    simulator = seat_pilots(load_scenario(scenario, **options), [Scripted.VETERAN] * 2, size)
    simulator.reset(seed)
    for _ in range(steps):
        simulator.step()
    return simulator


def orders_of(simulator, pilot=SMALL, seat=0):
    return simulator.advice(seat, pilot, slice(None)).tolist()


def scramble(dice):
    for word in ("a", "b", "c"):
        dice[word] = np.random.default_rng(0).integers(2**32, size=dice.shape)


@pytest.fixture
def rollouts(monkeypatch):
    """Searches in plain Python, which needs no kernel for each layout, and lists the rollouts."""
    flown, roll_out = [], search.roll_out

    def listed(fight, *others):
        flown.append(np.array([fight])[0])
        return roll_out(fight, *others)

    monkeypatch.setattr(search, "search", getattr(search.search, "py_func", search.search))
    monkeypatch.setattr(search, "roll_out", listed)
    return flown


@pytest.mark.slow
def test_it_wins_most_duels_against_the_veteran():
    assert aero_agents.evaluate("search", "veteran", games=100).wins >= 70


def test_a_seed_gives_the_same_game_in_any_batch_and_under_any_rewards():
    alone = fingerprint(fly_single(7, opponent=SMALL))
    assert fingerprint(fly_vector(7, 2, num_envs=5, opponent=SMALL, threads=2)) == alone
    assert fingerprint(fly_single(7, opponent="veteran")) != alone
    seen = [
        [observation for observation, _ in fly_single(7, opponent=SMALL, reward=reward)[0]]
        for reward in ("shaped", "sparse")
    ]
    assert np.array_equal(*seen)


def test_it_leaves_the_fight_alone():
    simulator = veterans(size=4, steps=22)
    before = simulator.fights.tobytes()
    orders_of(simulator)
    assert simulator.fights.tobytes() == before


def test_its_orders_follow_its_own_dice_and_no_others():
    simulator = veterans(size=40, steps=22)
    fights, before = simulator.fights, orders_of(simulator)
    scramble(fights["dice"])
    scramble(fights["seats"]["dice"][:, 1])
    fights["seed"] += 1000
    assert orders_of(simulator) == before
    scramble(fights["seats"]["dice"][:, 0])
    assert orders_of(simulator) != before


def test_it_knows_neither_the_enemys_pending_order_nor_who_gives_it():
    simulator = veterans(size=40, steps=22)
    before = orders_of(simulator)
    simulator.seat_pilot(1, Scripted.NONE)
    for pending in ([0, 0, 0, 0], [6, 0, 12, 3]):
        simulator.fights["craft"]["orders"][:, 1] = pending
        assert orders_of(simulator) == before


def test_its_rollouts_never_roll_the_real_dice(rollouts):
    simulator = veterans()
    orders_of(simulator, Search(24, 1))
    real = [simulator.fights[0].dice, *simulator.fights[0].seats["dice"]]
    imagined = [dice for fight in rollouts for dice in (fight.dice, *fight.seats["dice"])]
    assert len({fight.dice.item() for fight in rollouts}) > 1
    assert not {dice.item() for dice in real} & {dice.item() for dice in imagined}


def hidden_from_the_first_seat(scenario):
    for seed in range(20):
        simulator = veterans(scenario, seed=seed)
        fight = simulator.fights[0]
        while not fight.over and fight.steps < 60:
            if fight.craft[0].sighting.hidden and (fight.craft[0].legal > 1).any():
                return simulator
            simulator.step()
    raise AssertionError("the enemy never went out of sight")


@pytest.mark.parametrize("scenario", ["canyon", "jetcopter-duel", "storm"])
def test_it_knows_nothing_of_an_enemy_that_is_out_of_sight(scenario, rollouts):
    simulator = hidden_from_the_first_seat(scenario)
    own, enemy = simulator.fights[0].craft[:2]
    before = orders_of(simulator)
    enemy.heading, enemy.speed, enemy.shot_away = (enemy.heading + 3) % 8, 20, 0.9
    own.sighting.ahead, own.sighting.right, own.sighting.distance = -1.0, 1.0, 1.5
    assert orders_of(simulator) == before
    assert rollouts == []


def test_it_knows_only_the_missiles_that_are_locked_on_to_it(rollouts):
    simulator = veterans("jet-duel")
    fight = simulator.fights[0]
    for seat in (1, 1, 0):
        launch(fight, fight.craft[seat], 0)
    fight.ordnance.missiles[1].locked = False
    take_bearings(fight)
    orders_of(simulator, TINY)
    assert (rollouts[0].ordnance.missiles["phases_left"][:3] > 0).tolist() == [True, False, True]


def test_it_does_not_know_whether_a_jet_will_hold_its_fire(rollouts):
    simulator = veterans("air-power-duel")
    mover = simulator.fights[0].mover
    simulator.fights[0].craft[1 - mover].tally.holds_fire = True
    orders_of(simulator, TINY, mover)
    assert not rollouts[0].craft[1 - mover].tally.holds_fire


@pytest.mark.parametrize("budget", [6, 7, 20, 50, 100])
def test_it_spends_most_of_its_budget_and_no_more(budget, rollouts):
    orders_of(veterans(), Search(budget, horizon=1))
    assert budget * 0.8 <= len(rollouts) <= budget


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_gives_legal_orders_in_every_scenario(scenario, rollouts):
    simulator = veterans(scenario)
    fight = simulator.fights[0]
    seat = fight.mover if simulator.in_turn else simulator.briefing.first_seat
    [orders] = orders_of(simulator, TINY, seat)
    assert all(is_legal(fight.craft[seat], part, choice) for part, choice in enumerate(orders))


def test_it_takes_its_turns_in_air_power(rollouts):
    env = make("air-power-duel", opponent=TINY)
    env.reset(seed=0)
    for _ in range(14):
        env.step(env.action_space.sample() * 0)
    assert {int(fight.mover) for fight in rollouts} == {1}


def test_its_name_may_give_a_budget(tmp_path):
    assert [load_pilot(name) for name in ("search", "Search:512")] == [Search(), Search(512)]
    (path := tmp_path / "recipe.yaml").write_text("opponents:\n  search:32: 1\n")
    assert load_pilot(load_recipe(path)[1]["search:32"]) == Search(32)


@pytest.mark.parametrize("budget", ["0", "-1", "1.5", "1e3", "", "1000001", "9" * 5000])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(InputError, match="search's budget should be a whole number"):
        load_pilot(f"search:{budget}")


def test_the_commands_take_it(aero, tmp_path):
    result = json.loads(aero("eval", "search:24", "--vs", "search:12", "--games", 2, "--json").out)
    assert (result["pilot"], result["games"]) == ("search:24", 2)
    aero("watch", "search:24", "--out", tmp_path / "fight.json")
    assert "Checked" in aero("replay", tmp_path / "fight.json", "--check").out
    position = Path(__file__).parents[2] / "examples/position.yaml"
    assert "flown by search" in aero("advise", position, "--pilot", "search").out


def test_a_person_can_fight_it_and_take_its_hints():
    game = live_game("search:24", "duel", 0, None, ["search:48"])
    hint = game.hint("search:48")
    assert [hint] == orders_of(game.simulator, Search(48))
    game.fly(hint)
    after = game.simulator.look()[0]
    game.undo()
    game.fly(hint)
    assert np.array_equal(game.simulator.look()[0], after)
