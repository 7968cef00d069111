"""The Stable-Baselines3 model: building it, starting it from a pilot, and what it has learnt."""

from typing import Any

import numpy as np
import torch
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.logger import Logger
from torch import Tensor

from aero_env.pilots.network import Network
from aero_env.pilots.scripted import Scripted

from ..export import head_of, trunk_of
from ..recipe import Recipe
from .arena import Arena
from .fused_policy import FusedPolicy
from .lessons import Pupil
from .muon import Muon
from .rollouts import Rollouts
from .trunk import Trunk

SURVEY_STEPS = 240
UNTRIED = -4.0  # the first score of a choice that the pilot to start from did not have
REPLAYED = ("observations", "next_observations", "actions", "rewards", "dones", "timeouts")


def settings_for(recipe: Recipe, seed: int, device: torch.device | str) -> dict[str, Any]:
    """The keywords of the algorithm's class."""
    policy = {
        "features_extractor_class": Trunk,
        "features_extractor_kwargs": {"sizes": recipe.network, "activation": recipe.activation},
        "net_arch": [],
        "optimizer_class": Muon,
    }
    settings = recipe.settings.model_dump(exclude={"num_envs", "final_ent_coef"})
    return settings | {"seed": seed, "device": device, "policy_kwargs": policy}


def build_model(recipe: Recipe, arena: Arena, seed: int, device: torch.device) -> BaseAlgorithm:
    torch.set_num_threads(recipe.threads)
    settings = settings_for(recipe, seed, device)
    if recipe.algorithm == "maskable-ppo":
        model: BaseAlgorithm = Pupil(FusedPolicy, arena, rollout_buffer_class=Rollouts, **settings)
    else:
        model = (DQN if recipe.algorithm == "dqn" else PPO)("MlpPolicy", arena, **settings)
    model.set_logger(Logger(None, []))  # the coach reads it
    return model


def prepare(model: Any, recipe: Recipe, arena: Arena, pilot: Network | None) -> None:
    """Give a new model the scale of its observations, and its first habits or a pilot's."""
    steps = min(SURVEY_STEPS, recipe.season_steps // arena.num_envs // 4)
    trunk_of(model).fit_scale(torch.as_tensor(survey(arena, steps)))
    if pilot is not None:
        copy_pilot(model, arena, pilot)
    elif not isinstance(model, DQN):
        head_of(model).bias.data.copy_(torch.as_tensor(head_start(recipe, arena)))
    if isinstance(model, DQN):
        model.q_net_target.load_state_dict(model.q_net.state_dict())


def survey(arena: Arena, steps: int) -> Any:
    """A sample of what the veteran sees, and in one row of four what a random pilot does."""
    arena.hand_over(np.where(np.arange(arena.num_envs) % 4 < 3, Scripted.VETERAN, Scripted.RANDOM))
    nothing = np.zeros((arena.num_envs, len(arena.action_names)), np.int64)
    seen = [arena.reset()]
    for step in range(steps):
        observations: Any = arena.step(nothing)[0]
        seen += [observations] * (step % 4 == 3)
    return np.vstack(seen)


def head_start(recipe: Recipe, arena: Arena) -> Any:
    """A pilot that starts by tumbling at random learns to survive, and little else."""
    sheet = arena.sheet
    names = [name for choices in sheet.action_names("multi") for name in choices]
    scores = np.array([recipe.head_start.get(name, 0) for name in names])
    if recipe.actions == "flat":
        return scores[sheet.tables.flat + sheet.tables.first_columns].sum(axis=1)
    return scores


def copy_pilot(model: Any, arena: Arena, pilot: Network) -> None:
    """By name. At first it ignores new observations, and seldom tries new choices."""
    *hidden, (weights, biases) = (
        (w.T, b) for w, b in pilot.bind(arena.observation_names, arena.sheet).layers
    )
    names = [name for choices in pilot.card.actions for name in choices]
    known = dict(zip(names, np.column_stack([weights, biases]), strict=True))
    rows = []
    for choices in arena.action_names:
        plain = known.get(choices[0], np.zeros(weights.shape[1] + 1))
        untried = np.append(plain[:-1], plain[-1] + UNTRIED)
        rows += [plain, *(known.get(name, untried) for name in choices[1:])]

    def tensor(array: Any) -> Tensor:
        return torch.tensor(np.asarray(array), dtype=torch.float32, device=model.device)

    trunk_of(model).set_layers([(tensor(w), tensor(b)) for w, b in hidden])
    head_of(model).weight.data.copy_(tensor(rows)[:, :-1])
    head_of(model).bias.data.copy_(tensor(rows)[:, -1])
    if not isinstance(model, DQN):
        model.policy.value_net.weight.data.zero_()


def memory_of(model: Any) -> dict[str, Tensor]:
    """All that it has learnt, as the model's own tensors, so that writing to them restores it."""
    policy, tensors = model.policy, dict(model.policy.named_buffers())
    for name, parameter in policy.named_parameters():
        tensors[name] = parameter.data
        tensors[f"{name}.moments"] = policy.optimizer.moments(parameter)
    if isinstance(model, DQN):
        filled = model.num_timesteps // model.n_envs
        for name in REPLAYED:
            tensors[f"replay.{name}"] = torch.from_numpy(
                getattr(model.replay_buffer, name)[:filled]
            )
    return {name: tensors[name] for name in tensors if name not in FusedPolicy.__annotations__}


def set_steps(model: Any, steps: int) -> None:
    """With the counters that follow from them."""
    model.num_timesteps = steps
    if isinstance(model, DQN) and (buffer := model.replay_buffer) is not None:
        model._n_calls = steps // model.n_envs
        buffer.pos, buffer.full = (
            model._n_calls % buffer.buffer_size,
            model._n_calls >= buffer.buffer_size,
        )
