"""Training runs of a few seconds."""

import numpy as np
import pytest
import torch

import aero_agents
from aero_env import load_pilot

on_a_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="torch has no GPU")
on_each_device = pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=on_a_gpu)])

SMALL = """\
network: [16]
curriculum: [{until: 0.2, opponents: {rookie: 1}}]
opponents: {random: 2, self: 1, past: 1}
season_steps: 1024
exam_games: 4
ppo: {num_envs: 16, n_steps: 32, batch_size: 256}
dqn: {num_envs: 16, learning_starts: 200, buffer_size: 1600, batch_size: 32}
"""


def recipe_file(folder, text=SMALL):
    (path := folder / "small.yaml").write_text(text)
    return path


def train(out, scenario="duel", text=SMALL, **options):
    options = {"steps": 4096, "recipe": recipe_file(out.parent, text), "quiet": True} | options
    return aero_agents.train(scenario, out, **options)


def weights(source):
    return np.concatenate([array.ravel() for layer in load_pilot(source).layers for array in layer])
