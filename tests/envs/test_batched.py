import gymnasium as gym
import numpy as np
import pytest
from flights import make, make_vec, script
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from sb3_contrib.common.maskable.utils import get_action_masks

import aero_agents
import aero_env
from aero_env import InputError
from aero_env.rules.common import Fate

ENDING = ["outcome", "cause", "by_fire", "steps", "seed"]


def assert_same_endings(ours, theirs):
    for key in ENDING:
        where = theirs.get(f"_{key}", np.zeros(6, bool))
        assert np.array_equal(ours.get(f"_{key}", np.zeros(6, bool)), where)
        assert not where.any() or list(ours[key][where]) == list(theirs[key][where])


@pytest.mark.parametrize("limit", [None, 40])
@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_each_autoreset_mode_matches_gymnasiums_own_vector_environment(mode, limit):
    options = {"opponent": "rookie", "actions": "flat", "max_episode_steps": limit}
    ours = make_vec(num_envs=6, autoreset_mode=mode, **options)
    theirs = gym.vector.SyncVectorEnv([lambda: make(**options)] * 6, autoreset_mode=mode)
    assert ours.metadata["autoreset_mode"] is mode
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert np.array_equal(ours.reset(seed=11)[0], theirs.reset(seed=11)[0])
    endings = 0
    for actions in script(ours.action_space, 300):
        (*results, infos), (*expected, their_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, results, expected, strict=True))
        assert np.array_equal(infos["action_mask"], their_infos["action_mask"])
        assert_same_endings(infos, their_infos)
        ended = results[2] | results[3]
        endings += ended.sum()
        if ended.any() and mode is AutoresetMode.SAME_STEP:
            assert_same_endings(infos["final_info"], their_infos["final_info"])
            assert all(
                map(np.array_equal, infos["final_obs"], their_infos["final_obs"], strict=True)
            )
        if ended.any() and mode is AutoresetMode.DISABLED:
            again = [env.reset(options={"reset_mask": ended})[0] for env in (ours, theirs)]
            assert np.array_equal(*again)
    assert endings >= 6


def test_a_partial_reset_leaves_the_other_fights_alone():
    envs = make_vec(num_envs=3)
    envs.reset(seed=0)
    before = envs.step(np.zeros((3, 4), int))[0]
    options = {"reset_mask": np.array([False, True, False])}
    after, _ = envs.reset(seed=20, options=options)
    assert np.array_equal(after[[0, 2]], before[[0, 2]])
    assert np.array_equal(after[1], make().reset(seed=21)[0])
    assert "reset_mask" in options


def test_a_list_gives_each_slot_its_seed():
    observations, _ = make_vec(num_envs=2).reset(seed=[9, 4])
    assert np.array_equal(observations[1], make().reset(seed=4)[0])


def test_a_finished_fight_must_be_reset_when_autoreset_is_off():
    envs = make_vec(autoreset_mode=AutoresetMode.DISABLED, max_episode_steps=1)
    envs.reset(seed=0)
    envs.step(np.zeros((4, 4), int))
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step(np.zeros((4, 4), int))


@pytest.mark.parametrize("threads", [1, 2])
def test_one_bad_action_moves_no_fight(threads):
    envs = make_vec(threads=threads)
    envs.reset(seed=0)
    actions = np.zeros((4, 4), int)
    actions[3, 1] = 7
    with pytest.raises(InputError, match=r"\[0, 7, 0, 0\] in row 3"):
        envs.step(actions)
    assert not envs.simulator.fights["steps"].any()


@pytest.mark.parametrize("options", [{"num_envs": 0}, {"num_envs": 10**9}, {"threads": 0}])
def test_absurd_sizes_are_refused(options):
    with pytest.raises(InputError, match="whole number"):
        make_vec(**options)


def test_gymnasiums_episode_statistics_work():
    envs = RecordEpisodeStatistics(make_vec(turn_limit=1))
    envs.reset(seed=0)
    *_, (*_, infos) = (envs.step(np.zeros((4, 4), int)) for _ in range(5))
    assert list(infos["episode"]["l"]) == [5] * 4


@pytest.mark.parametrize(
    ("options", "cut"), [({"turn_limit": 1}, False), ({"max_episode_steps": 5}, True)]
)
def test_sb3_learns_how_an_episode_ended(options, cut):
    envs = aero_agents.make_vec_env("duel", 3, seed=0, reward={"illegal_order": -1}, **options)
    envs.reset()
    masks = get_action_masks(envs)
    steps = [envs.step(np.array([[0, 0, 20, 0]] * 3)) for _ in range(5)]
    observations, _, dones, infos = steps[-1]
    assert dones.all()
    assert np.array_equal(get_action_masks(envs), masks)  # those of the new episodes
    for slot, info in enumerate(infos):
        assert info["TimeLimit.truncated"] is cut
        assert info["episode"] == {"r": pytest.approx(sum(s[1][slot] for s in steps)), "l": 5}
        assert not np.array_equal(info["terminal_observation"], observations[slot])


def test_sb3s_seed_applies_to_one_reset():
    envs = aero_agents.make_vec_env("duel", 2)
    envs.seed(6)
    first = envs.reset()
    assert not np.array_equal(envs.reset(), first)
    envs.seed(6)
    assert np.array_equal(envs.reset(), first)


def test_sb3_asks_about_chosen_environments():
    envs = aero_agents.make_vec_env("duel", 3)
    envs.reset()
    assert envs.get_attr("render_mode", [0, 2]) == [None, None]
    assert len(envs.env_method("action_masks", indices=1)) == 1
    assert envs.has_attr("action_masks")
    assert not envs.has_attr("nothing_of_the_kind")


def test_pettingzoos_state_is_both_views_and_its_rewards_are_opposed_but_for_forfeits():
    env = aero_env.parallel_env("duel")
    _, infos = env.reset(seed=2)
    while env.agents:
        actions = {a: env.action_space(a).sample(infos[a]["action_mask"]) for a in env.agents}
        observations, rewards, _, _, infos = env.step(actions)
        assert env.state() in env.state_space
        assert np.array_equal(env.state(), np.hstack([observations["blue"], observations["red"]]))
        forfeits = [
            1 - craft.shot_away
            for craft in env.simulator.fights[0].craft[:2]
            if craft.fate != Fate.FLYING and not craft.lost_to_fire
        ]
        assert rewards["blue"] + rewards["red"] == pytest.approx(-sum(forfeits), abs=1e-6)
    assert {infos["blue"]["outcome"], infos["red"]["outcome"]} in ({"win", "loss"}, {"draw"})
    with pytest.raises(ResetNeeded):
        env.step(actions)


def test_pettingzoo_needs_an_action_from_every_agent():
    env = aero_env.parallel_env("duel")
    env.reset(seed=0)
    with pytest.raises(InputError, match="red"):
        env.step({"blue": [0, 0, 0, 0]})
