"""Train with stock Stable-Baselines3, save the model as a pilot, and measure it.

python examples/plain_sb3.py [STEPS]
"""

import sys

from sb3_contrib import MaskablePPO

import aero_agents

shaping = {"damage_dealt": 3, "height_gained": 1, "range_closed": 0.5, "draw": -1}
envs = aero_agents.make_vec_env("duel", num_envs=256, opponent="rookie", reward=shaping)
model = MaskablePPO(
    "MlpPolicy", envs, n_steps=64, batch_size=2048, n_epochs=2, learning_rate=0.002, seed=0
)
model.learn(int(sys.argv[1]) if sys.argv[1:] else 3_000_000)

aero_agents.save_pilot(model, "sb3-pilot.safetensors")
result = aero_agents.evaluate("sb3-pilot.safetensors", "rookie", games=200, seed=1_000_000)
print(f"{result.wins} wins, {result.losses} losses and {result.draws} draws against the rookie")
