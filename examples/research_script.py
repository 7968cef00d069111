"""Fly one duel with random legal orders, and print how it ended."""

import gymnasium as gym

import aero_env  # noqa: F401 - it registers the environments

env = gym.make("Aero/Duel-v0", opponent="rookie", render_mode="ansi")
observation, info = env.reset(seed=0)
while "outcome" not in info:
    action = env.action_space.sample(mask=info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(action)
print(env.render(), info["outcome"], "by", info["cause"])
