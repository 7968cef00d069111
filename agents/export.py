"""Turns a Stable-Baselines3 model into a pilot."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any, Literal

from gymnasium import spaces
from sb3_contrib import MaskablePPO
from stable_baselines3 import DQN
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.torch_layers import FlattenExtractor
from torch import nn

from aero_env.core.errors import InputError
from aero_env.core.files import Source
from aero_env.pilots.network import Card, Network
from aero_env.rules.aeroduel.records import FULL, LEAN
from aero_env.spaces.actions import ACTION_KINDS, action_names

ACTIVATIONS: dict[type, Literal["relu", "tanh"]] = {nn.ReLU: "relu", nn.Tanh: "tanh"}


def choice_counts(space: Any) -> list[int]:
    return [int(space.n)] if isinstance(space, spaces.Discrete) else space.nvec.tolist()


def names_in(model: BaseAlgorithm) -> Sequence[str]:
    env = model.get_env()
    if env is None or not env.has_attr("observation_names"):
        raise InputError(
            "the model has no aero-env environment; load it with env=, or pass observation_names"
        )
    names: Sequence[str] = env.get_attr("observation_names", 0)[0]
    return names


def actions_of(model: BaseAlgorithm) -> list[list[str]]:
    sizes = choice_counts(model.action_space)
    for kind, capacity in product(ACTION_KINDS, (LEAN, FULL)):
        names = action_names(kind, capacity.orders)
        if [len(choices) for choices in names] == sizes:
            return names
    raise InputError(f"no scenario has actions of the model's sizes, {sizes}")


def network_of(
    model: BaseAlgorithm, observation_names: Sequence[str] = (), **origin: Any
) -> Network:
    """The part of an MlpPolicy that chooses, with its weights as they are now."""
    policy: Any = model.policy
    if model.get_vec_normalize_env() is not None:
        raise InputError("a pilot sees plain observations, so train it without VecNormalize")
    if (
        policy.activation_fn not in ACTIVATIONS
        or policy.features_extractor_class is not FlattenExtractor
    ):
        raise InputError("a pilot file holds an MlpPolicy with ReLU or Tanh activations")
    modules = (
        policy.q_net.q_net
        if isinstance(model, DQN)
        else [*policy.mlp_extractor.policy_net, policy.action_net]
    )
    layers = [
        (module.weight.numpy(force=True).copy(), module.bias.numpy(force=True).copy())
        for module in modules
        if isinstance(module, nn.Linear)
    ]
    card = Card(
        observations=list(observation_names or names_in(model)),
        actions=actions_of(model),
        activation=ACTIVATIONS[policy.activation_fn],
        masked=isinstance(model, MaskablePPO),
        origin={"algorithm": type(model).__name__, "steps": model.num_timesteps} | origin,
    )
    return Network(card, layers)


def save_pilot(model: BaseAlgorithm, path: Source, observation_names: Sequence[str] = ()) -> None:
    """Save a PPO, MaskablePPO, A2C or DQN model as a pilot file, which flies without torch."""
    network_of(model, observation_names).save(Path(path))
