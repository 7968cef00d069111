"""Pilot files: a small network's weights, which NumPy alone can fly."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import Field
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from ..core.errors import InputError
from ..core.files import parse_json, write_whole
from ..core.jit import kernel
from ..core.schema import Document, validate
from ..rules import RULES_VERSION
from ..spaces.actions import OrderSheet
from .menu import Floats, Integers, Masks, Menus, entries_of

Layer = tuple[Floats, Floats]  # weights (outputs, inputs) and biases

CARD_KEY = "aero_env.pilot"
MAX_BYTES = 256 * 1024**2
WHIMS = 509  # rows of noise
GRAIN = np.float32(1024)  # the steps into which an observation is cut
MAX_WEIGHT = np.float64(1e6)


class Card(Document):
    """What a pilot file says of itself."""

    observations: list[str] = Field(min_length=1)
    actions: list[list[str]] = Field(min_length=1)  # each dimension's choices
    activation: Literal["relu", "tanh"]
    masked: bool  # whether it learnt to choose among legal orders only
    temperature: float = Field(0, ge=0, le=10)  # 0 takes the best choice, and 1 follows the odds
    rules_version: int = RULES_VERSION
    origin: dict[str, Any] = Field(default_factory=dict)  # how it was trained


@dataclass(frozen=True)
class Network:
    """A multilayer perceptron that scores each choice of each dimension, and takes the best."""

    card: Card
    layers: Sequence[Layer]
    name: str = "the pilot"

    def __post_init__(self) -> None:
        if any(w.ndim != 2 or b.shape != w.shape[:1] for w, b in self.layers) or not self.layers:
            raise InputError("its layers are malformed")
        inputs = [weights.shape[1] for weights, _ in self.layers]
        outputs = [len(biases) for _, biases in self.layers]
        choices = [len(names) for names in self.card.actions]
        if [*inputs, sum(choices)] != [len(self.card.observations), *outputs] or 0 in choices:
            raise InputError("its layers do not fit its lists of observations and orders")
        arrays = [array for layer in self.layers for array in layer]
        if not all(np.isrealobj(each) and (np.abs(each) < MAX_WEIGHT).all() for each in arrays):
            raise InputError(f"its weights are not all finite, real and below {MAX_WEIGHT:,.0f}")

    @property
    def is_flat(self) -> bool:
        """Whether it chooses among whole orders, of which the first is to do nothing."""
        return "nothing" in self.card.actions[0]

    @property
    def whims(self) -> Floats:
        """Gumbel noise for the scores, of which the sum of an observation picks a row.

        No opponent can foresee that, yet the same observation always gets the same orders.
        """
        shape = WHIMS, len(self.layers[-1][1])
        noise = np.random.RandomState(0).gumbel(size=shape)  # NumPy never changes this stream
        return (self.card.temperature * noise).astype(np.float32)

    def bind(self, observation_names: Sequence[str], sheet: OrderSheet) -> BoundNetwork:
        try:
            return BoundNetwork(self, observation_names, sheet)
        except InputError as error:
            raise InputError(f"cannot use {self.name}: {error}") from None

    def fits(self, observation_names: Sequence[str], sheet: OrderSheet) -> bool:
        try:
            self.bind(observation_names, sheet)
        except InputError:
            return False
        return True

    def save(self, path: Path) -> None:
        tensors = {
            f"{depth}.{name}": np.ascontiguousarray(array, np.float32)
            for depth, layer in enumerate(self.layers)
            for name, array in zip(("weight", "bias"), layer, strict=True)
        }
        write_whole(path, save(tensors, {CARD_KEY: self.card.model_dump_json()}))


@kernel
def rectify(values: Floats, biases: Floats) -> None:
    for row in range(len(values)):
        for unit in range(len(biases)):
            value = values[row, unit] + biases[unit]
            values[row, unit] = value if value > 0 else 0


def squash(values: Floats, biases: Floats) -> None:
    np.tanh(np.add(values, biases, out=values), out=values)


@kernel
def add_whims(scores: Floats, whims: Floats, observations: Floats, known: Floats) -> None:
    """The observations are cut into whole numbers, so their sum is exact."""
    for row in range(len(scores)):
        total = 0
        for entry in range(len(known)):
            total += int(np.int32(np.floor(observations[row, entry] * GRAIN) * known[entry]))
        whim = whims[total % len(whims)]
        for choice in range(len(whim)):
            scores[row, choice] += whim[choice]


class BoundNetwork:
    """A network, with its inputs and outputs matched by name to a scenario's."""

    def __init__(self, network: Network, names: Sequence[str], sheet: OrderSheet) -> None:
        self.network, self.sheet, card = network, sheet, network.card
        entries, self.menus = entries_of(card.observations, names), Menus(card.actions, sheet)
        (weights, biases), *others = ((w.T, b) for w, b in network.layers)
        inputs = np.zeros((len(names), len(biases)))
        np.add.at(inputs, entries, weights)
        self.layers = [(inputs, biases), *others]
        self.quick, self.exact = map(self.in_precision, (np.float32, np.float64))
        self.known = np.bincount(entries, minlength=len(names)).astype(np.float32)

    def in_precision(self, kind: type) -> list[Layer]:
        """The last layer has a row of biases for each whim."""
        *hidden, (weights, biases) = self.layers
        whims = self.network.whims if self.network.card.temperature else np.zeros((1, 1))
        last = weights, np.add(biases, whims, dtype=np.float64)
        return [(w.astype(kind, order="C"), b.astype(kind)) for w, b in [*hidden, last]]

    def scores(self, observations: Floats, layers: Sequence[Layer]) -> Floats:
        activate = rectify if self.network.card.activation == "relu" else squash
        values = observations
        for weights, biases in layers[:-1]:
            activate(values := values.dot(weights), biases)
        weights, whims = layers[-1]
        scores: Floats = values.dot(weights)
        add_whims(scores, whims, observations, self.known)
        return scores

    def orders(self, observations: Floats, masks: Masks) -> Integers:
        legal = self.menus.legal(masks)
        allowed = legal if self.network.card.masked else np.ones_like(legal)
        actions, close = self.menus.best(self.scores(observations, self.quick), allowed)
        # In single precision, sums depend enough on the batch size to change a close choice.
        if len(close):
            scores = self.scores(observations[close], self.exact)
            actions[close] = self.menus.best(scores, allowed[close])[0]
        return self.menus.orders(actions, legal)


def load_network(path: Path) -> Network:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"it is larger than the limit of {MAX_BYTES // 1024**2} MB")
        with safe_open(path, framework="numpy") as file:
            card = validate(Card, parse_json((file.metadata() or {})[CARD_KEY].encode()))
            depths = range(len(file.keys()) // 2)
            layers = [
                (file.get_tensor(f"{n}.weight"), file.get_tensor(f"{n}.bias")) for n in depths
            ]
        return Network(card, layers, f"the pilot {path}")
    except InputError as error:
        raise InputError(f"cannot use the pilot {path}: {error}") from None
    except SafetensorError, OSError, KeyError, TypeError, ValueError, RecursionError:
        raise InputError(f"{path} is not a pilot file, or is damaged") from None
