"""Turns a Stable-Baselines3 model into a pilot."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from sb3_contrib import MaskablePPO
from stable_baselines3 import DQN
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.torch_layers import FlattenExtractor
from torch import nn

from aero_env.core.errors import InputError
from aero_env.core.files import Source
from aero_env.pilots.network import Card, Network
from aero_env.pilots.sb3 import names_in

from .learning.trunk import Trunk

ACTIVATIONS: dict[type, Literal["relu", "tanh"]] = {nn.ReLU: "relu", nn.Tanh: "tanh"}


def trunk_of(model: Any) -> Any:
    return (model.q_net if isinstance(model, DQN) else model.policy).features_extractor


def head_of(model: Any) -> Any:
    """The layer that scores the choices."""
    return model.q_net.q_net[-1] if isinstance(model, DQN) else model.policy.action_net


def names_for(model: BaseAlgorithm, env: Any) -> tuple[Sequence[str], list[list[str]]]:
    """Of the observations and the actions, in the environment given or else the model's own."""
    if env is not None:
        env = getattr(env, "unwrapped", env)
        return env.observation_names, env.action_names
    if (names := names_in(model)) is None:
        raise InputError("the model has no aero-env environment; pass one like it as env=")
    return names


def network_of(
    model: BaseAlgorithm, env: Any = None, temperature: float = 0, **origin: Any
) -> Network:
    """The part of an MlpPolicy that chooses, with its weights as they are now."""
    if not isinstance(model, BaseAlgorithm):
        raise InputError(f"load the model yourself, if you trust it, and give that, not {model!r}")
    policy: Any = model.policy
    if hasattr(policy, "lstm_actor"):
        raise InputError("a pilot file has no memory, so give a recurrent model itself as a pilot")
    if model.get_vec_normalize_env() is not None:
        raise InputError("a pilot sees plain observations, so train it without VecNormalize")
    trunk = trunk_of(model)
    if isinstance(trunk, Trunk):
        activation, layers = trunk.activation, trunk.layers()
    elif policy.activation_fn in ACTIVATIONS and type(trunk) is FlattenExtractor:
        activation, layers = ACTIVATIONS[policy.activation_fn], []
    else:
        raise InputError("a pilot file holds an MlpPolicy with ReLU or Tanh activations")
    hidden = policy.q_net.q_net[:-1] if isinstance(model, DQN) else policy.mlp_extractor.policy_net
    linears = [module for module in [*hidden, head_of(model)] if isinstance(module, nn.Linear)]
    layers += [(linear.weight, linear.bias) for linear in linears]
    observations, actions = names_for(model, env)
    card = Card(
        observations=list(observations),
        actions=actions,
        activation=activation,
        masked=isinstance(model, MaskablePPO),
        temperature=temperature,
        origin={"algorithm": type(model).__name__, "steps": model.num_timesteps} | origin,
    )
    return Network(
        card, [(w.numpy(force=True).copy(), b.numpy(force=True).copy()) for w, b in layers]
    )


def save_pilot(model: BaseAlgorithm, path: Source, env: Any = None) -> None:
    """Save a PPO, MaskablePPO, A2C or DQN model as a pilot file, which flies without torch."""
    network_of(model, env).save(Path(path))
