"""A user's own batched policy as a pilot. docs/agents.md gives the protocol."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from ..core.errors import InputError, PilotError
from ..core.schema import Schema, validate
from ..spaces.actions import ActionKind, OrderSheet
from .menu import Floats, Integers, Masks, Menus, entries_of

Policy = Callable[..., Any]
State = NDArray[Any]
Names = Annotated[list[str], Field(min_length=1)]


class Traits(Schema):
    """The attributes by which a policy may describe itself, beside `initial_state`."""

    actions: ActionKind
    observation_names: Names | None = None
    action_names: Annotated[list[Names], Field(min_length=1)] | None = None


class OwnPolicy:
    """Its actions are of the kind given, unless it says otherwise."""

    def __init__(self, policy: Policy, kind: ActionKind, name: str | None = None) -> None:
        self.policy = policy
        self.name = name or getattr(policy, "__name__", type(policy).__name__)
        said = {key: getattr(policy, key, None) for key in Traits.model_fields}
        said = {"actions": kind} | {key: value for key, value in said.items() if value is not None}
        try:
            self.traits, self.initial_state = validate(Traits, said), initial_state_of(policy)
        except (ValueError, TypeError, RuntimeError) as error:
            raise InputError(f"cannot use the pilot {self.name}: {error}") from None

    def bind(self, observation_names: Sequence[str], sheet: OrderSheet) -> BoundPolicy:
        try:
            return BoundPolicy(self, observation_names, sheet)
        except InputError as error:
            raise InputError(f"cannot use the pilot {self.name}: {error}") from None


def initial_state_of(policy: Policy) -> State | None:
    given = getattr(policy, "initial_state", None)
    if given is not None and np.asarray(given).dtype.kind not in "biuf":
        raise InputError("its initial_state should be an array of numbers, for one fight")
    return None if given is None else np.asarray(given).copy()


class BoundPolicy:
    """One that names no observations or orders takes the scenario's as they come."""

    def __init__(self, pilot: OwnPolicy, names: Sequence[str], sheet: OrderSheet) -> None:
        self.pilot, traits = pilot, pilot.traits
        wanted = traits.observation_names
        self.entries = None if wanted is None else entries_of(wanted, names)
        self.menus = Menus(traits.action_names or sheet.action_names(traits.actions), sheet)

    def orders(self, observations: Floats, masks: Masks, state: State | None = None) -> Integers:
        """A recurrent policy's state is brought up to date in place."""
        legal = self.menus.legal(masks)
        seen = observations if self.entries is None else observations.take(self.entries, axis=1)
        try:
            if state is None:
                answer = self.pilot.policy(seen, legal.copy())
            else:
                answer = self.pilot.policy(seen, legal.copy(), state)
        except (Exception, SystemExit) as error:
            raise self.error(f"raised {type(error).__name__}: {error}") from error
        if state is not None:
            answer = self.keep_state(answer, state)
        return self.menus.orders(self.actions_in(self.array(answer), legal), legal)

    def error(self, fault: str) -> PilotError:
        return PilotError(f"the pilot {self.pilot.name} {fault}")

    def array(self, answer: Any) -> NDArray[Any]:
        try:
            return np.asarray(answer)
        except Exception as error:  # the answer's own code runs here
            raise self.error(f"returned something that is not an array: {error}") from None

    def keep_state(self, answer: Any, state: State) -> Any:
        """Return the rest of the answer."""
        if not isinstance(answer, tuple) or len(answer) != 2:
            raise self.error("has an initial_state, so it should return (actions, state)")
        new = self.array(answer[1])
        if new.shape != state.shape or not np.can_cast(new.dtype, state.dtype, "same_kind"):
            raise self.error(f"should return a state of {form_of(state)}, not {form_of(new)}")
        answer = self.array(answer[0]).copy()  # which may be a view of the old state
        state[...] = new
        return answer

    def actions_in(self, answer: NDArray[Any], legal: Masks) -> Integers:
        rows, sizes = len(legal), self.menus.sizes
        if answer.dtype.kind == "f" and answer.shape == legal.shape:
            if np.isnan(answer).any():
                raise self.error("returned scores that are not numbers (NaN)")
            return self.menus.best(np.array(answer, np.float64, order="C"), legal)[0]
        shapes = [(rows,)] * (len(sizes) == 1) + [(rows, len(sizes))]
        if answer.shape not in shapes or answer.dtype.kind not in "iu":
            wanted = f"integers of shape {shapes[0]} or scores of shape {legal.shape}"
            raise self.error(f"should return {wanted}, not {form_of(answer)}")
        actions = answer.reshape(rows, len(sizes))
        if (outside := ((actions < 0) | (actions >= sizes)).any(axis=1)).any():
            action = actions[outside.argmax()].tolist()
            raise self.error(f"chose {action}, outside a space of sizes {sizes}")
        return np.array(actions, np.int64, order="C")


def form_of(array: NDArray[Any]) -> str:
    return f"{array.dtype} of shape {array.shape}"
