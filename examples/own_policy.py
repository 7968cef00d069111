"""A batched policy of your own, as a pilot. From this folder: aero eval own_policy:circler"""

import gymnasium as gym
import numpy as np

import aero_agents
import aero_env  # noqa: F401 - it registers the environments

env = gym.make("Aero/Duel-v0").unwrapped
throttle, pitch, maneuver, fire = env.action_names
CENTRE_RIGHT = env.observation_names.index("arena.centre_right")


def circler(observations, masks):
    """Circle the arena's centre under power, and fire at fair odds. Illegal orders do nothing."""
    actions = np.zeros((len(observations), 4), int)
    actions[:, 0] = throttle.index("throttle=accelerate_10")
    turns = maneuver.index("maneuver=left_15"), maneuver.index("maneuver=right_15")
    actions[:, 2] = np.where(observations[:, CENTRE_RIGHT] < 0, *turns)
    actions[:, 3] = fire.index("fire=at_fair_odds")
    return actions


if __name__ == "__main__":
    result = aero_agents.evaluate(circler, "random", games=200)
    print(f"{result.wins} wins, {result.losses} losses and {result.draws} draws against random")
