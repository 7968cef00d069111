"""An ONNX file as a policy. It may do arithmetic on its inputs, and nothing else."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ..core.errors import InputError
from ..core.schema import Document, validate
from .menu import Floats, Masks
from .network import MAX_BYTES
from .policy import State

# As it is imported, ONNX Runtime would otherwise start reporting its use over the network.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnx
import onnxruntime

STANDARD_DOMAINS = ("", "ai.onnx", "ai.onnx.ml")
MASKS, STATE, NEXT_STATE = "masks", "state", "next_state"
MAX_STATE = 65_536  # numbers, for one fight
SILENT = 4  # as a level of logging; errors are raised as well


def messages_in(message: Any) -> Iterator[Any]:
    """It and all within it, since tensors and operators can hide in subgraphs and functions."""
    yield message
    for field, value in message.ListFields():
        if field.message_type is not None:
            for child in [value] if hasattr(value, "ListFields") else value:
                yield from messages_in(child)


def refuse_unsafe(model: onnx.ModelProto) -> None:
    for part in messages_in(model):
        if isinstance(part, onnx.TensorProto) and (part.external_data or part.data_location):
            raise InputError("its weights lie in other files; export it with external_data=False")
        if isinstance(part, onnx.NodeProto) and part.domain not in STANDARD_DOMAINS:
            raise InputError(f"its operator {part.domain}.{part.op_type} is not standard ONNX")
        if isinstance(part, onnx.NodeProto) and part.op_type == "Loop":
            raise InputError("it has a Loop, which need never end")


def open_session(model: onnx.ModelProto) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, SILENT
    options.add_session_config_entry("session.load_model_format", "ONNX")
    return onnxruntime.InferenceSession(
        model.SerializeToString(),
        options,
        ["CPUExecutionProvider"],
        read_config_from_model=False,
        enable_fallback=False,  # which prints, and then fails again
    )


class OnnxPolicy:
    """Its first input takes the observations, and its first output gives actions or scores."""

    def __init__(self, content: bytes) -> None:
        self.content, model = content, onnx.load_model_from_string(content)
        refuse_unsafe(model)
        self.session = open_session(model)
        inputs, outputs = self.session.get_inputs(), self.session.get_outputs()
        if not inputs or {each.name for each in inputs[1:]} - {MASKS, STATE}:
            raise InputError(f"its inputs should be the observations, then {MASKS} or {STATE}")
        if any(each.shape and isinstance(each.shape[0], int) for each in inputs):
            raise InputError("the first axis of each input should be dynamic, for the batch")
        kinds = {each.name: each.type.tensor_type.elem_type for each in model.graph.input}
        self.inputs = {n.name: onnx.helper.tensor_dtype_to_np_dtype(kinds[n.name]) for n in inputs}
        self.outputs = [outputs[0].name]
        if state := next((each for each in inputs[1:] if each.name == STATE), None):
            self.initial_state = blank_state(state.shape[1:], self.inputs[STATE])
            if NEXT_STATE not in [each.name for each in outputs[1:]]:
                raise InputError(f"it takes {STATE}, so it needs a further output, {NEXT_STATE}")
            self.outputs.append(NEXT_STATE)

        said = {entry.key: entry.value for entry in model.metadata_props}
        validate(Document, {"format": said.get("aero_env.format", 1)})
        self.actions = said.get("actions", "flat" if len(outputs[0].shape) == 1 else None)
        self.observation_names = json.loads(said.get("observation_names", "null"))
        self.action_names = json.loads(said.get("action_names", "null"))

    def __reduce__(self) -> tuple[Any, ...]:
        return OnnxPolicy, (self.content,)

    def __call__(self, observations: Floats, masks: Masks, state: State | None = None) -> Any:
        given = {MASKS: masks, STATE: state, next(iter(self.inputs)): observations}
        feed = {name: np.asarray(given[name], kind) for name, kind in self.inputs.items()}
        answer = self.session.run(self.outputs, feed)
        return answer[0] if state is None else tuple(answer)


def blank_state(shape: list[Any], kind: np.dtype[Any]) -> State:
    if not all(isinstance(length, int) for length in shape):
        raise InputError(f"only the first axis of its {STATE} may be dynamic")
    if np.prod(shape, dtype=float) > MAX_STATE:
        raise InputError(f"its {STATE} has more than the limit of {MAX_STATE:,} numbers")
    return np.zeros(shape, kind)


def load_onnx(path: Path) -> OnnxPolicy:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"it is larger than the limit of {MAX_BYTES // 1024**2} MB")
        return OnnxPolicy(path.read_bytes())
    except InputError as error:
        raise InputError(f"cannot use the pilot {path}: {error}") from None
    except Exception as error:  # the parser's and the runtime's errors share no other base
        raise InputError(f"{path} is not an ONNX model, or is damaged: {error}") from None
