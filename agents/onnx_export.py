"""`aero export`: a pilot as an ONNX file, for a game that has no Python."""

from __future__ import annotations  # so that `inspect` needs none of the lazy imports

import json
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

if TYPE_CHECKING:
    from aero_env.core.files import Source
    from aero_env.pilots.network import Network

OPSET, IR_VERSION = 17, 8


def export_onnx(pilot: Any, out: Source, scenario: Source = "duel") -> None:
    """The scenario says which pilot `ace` is."""
    from aero_env.core.errors import InputError
    from aero_env.core.files import as_path, write_whole

    from .evaluation import network_in

    path = as_path(out)
    if path.suffix.lower() != ".onnx":
        raise InputError(f"the file's name should end in .onnx, and {path} does not")
    write_whole(path, model_of(network_in(pilot, scenario)).SerializeToString())


def model_of(network: Network) -> Any:
    """It takes `observations` and `masks`, and gives `actions` and the choices' `scores`.

    It reckons in double precision, as the pilot does when a choice is close.
    """
    import numpy as np
    from onnx import TensorProto, helper, numpy_helper

    from aero_env.pilots.network import GRAIN, WHIMS

    nodes: list[Any] = []
    constants: list[Any] = []

    def constant(value: Any, kind: Any = np.float64) -> str:
        constants.append(numpy_helper.from_array(np.asarray(value, kind), f"c{len(constants)}"))
        return str(constants[-1].name)

    def node(operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"v{len(nodes)}"
        nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    card, values = network.card, node("Cast", "observations", to=TensorProto.DOUBLE)
    for depth, (weights, biases) in enumerate(network.layers):
        values = node(card.activation.title(), values) if depth else values
        values = node("Gemm", values, constant(weights), constant(biases), transB=1)
    node("Cast", values, output="scores", to=TensorProto.FLOAT)
    if card.temperature:
        grains = node("Floor", node("Mul", "observations", constant(GRAIN, np.float32)))
        totals = node("ReduceSum", grains, constant([1], np.int64), keepdims=0)
        rows = node("Mod", node("Cast", totals, to=TensorProto.INT64), constant(WHIMS, np.int64))
        values = node("Add", values, node("Gather", constant(network.whims), rows))

    sizes, choices = [len(names) for names in card.actions], []
    for span in pairwise(accumulate(sizes, initial=0)):
        bounds = [constant([number], np.int64) for number in (*span, 1)]
        scores, legal = node("Slice", values, *bounds), node("Slice", "masks", *bounds)
        if card.masked:
            choices.append(node("ArgMax", node("Where", legal, scores, constant(-np.inf)), axis=1))
        else:  # an illegal choice becomes 0
            best = node("ArgMax", scores, axis=1)
            allowed = node("GatherElements", legal, best, axis=1)
            choices.append(node("Where", allowed, best, constant(0, np.int64)))
    node("Concat", *choices, output="actions", axis=1)

    def port(name: str, kind: int, width: int) -> Any:
        return helper.make_tensor_value_info(name, kind, ["batch", width])

    inputs = [
        port("observations", TensorProto.FLOAT, len(card.observations)),
        port("masks", TensorProto.BOOL, sum(sizes)),
    ]
    outputs = [
        port("actions", TensorProto.INT64, len(sizes)),
        port("scores", TensorProto.FLOAT, sum(sizes)),
    ]
    graph = helper.make_graph(nodes, "pilot", inputs, outputs, constants)
    opsets = [helper.make_opsetid("", OPSET)]
    model = helper.make_model(
        graph, opset_imports=opsets, ir_version=IR_VERSION, producer_name="aero-env"
    )
    names = {"observation_names": card.observations, "action_names": card.actions}
    about = names | {
        "aero_env.format": 1,
        "rules_version": card.rules_version,
        "origin": card.origin,
    }
    helper.set_model_props(model, {key: json.dumps(value) for key, value in about.items()})
    return model


def export_command(
    pilot: Annotated[str, Argument(help="An ace, a run folder or a pilot file.")],
    out: Annotated[Path, Option(help="The ONNX file to write.")] = Path("pilot.onnx"),
    scenario: Annotated[str, Option(help="Whose ace `ace` is.")] = "duel",
) -> None:
    """Save a trained pilot as an ONNX file, mask included."""
    export_onnx(pilot, out, scenario)
    print(f"Saved {out}")
