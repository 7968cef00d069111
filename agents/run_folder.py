"""The folder that a training run writes."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from ruamel.yaml import YAML

from aero_env.core.errors import InputError
from aero_env.pilots.loader import PILOT_FILE
from aero_env.pilots.network import Network

Row = Mapping[str, float]
WIN_RATE = "win_rate/"  # and the opponent's name


def refuse_used(path: Path) -> None:
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(f"{path} already exists, and a run never overwrites; choose another --out")


class RunFolder:
    def __init__(self, path: Path, config: Mapping[str, Any]) -> None:
        refuse_used(path)
        path.mkdir(parents=True, exist_ok=True)
        # Of two runs that start together, only one can create this.
        with (path / "config.yaml").open("x", encoding="utf-8") as file:
            yaml = YAML()
            yaml.default_flow_style = False
            yaml.dump(dict(config), file)
        self.path, self.tensorboard = path, path / "tensorboard"
        (path / "checkpoints").mkdir()

    def save(self, pilot: Network, steps: int, history: Sequence[Row]) -> None:
        pilot.save(self.path / "checkpoints" / f"{steps:012d}.safetensors")
        pilot.save(self.path / PILOT_FILE)
        if history:
            with (self.path / "progress.csv").open("w", newline="", encoding="utf-8") as file:
                writer = csv.DictWriter(file, list(history[0]))
                writer.writeheader()
                writer.writerows(history)

    def draw_curve(self, history: Sequence[Row]) -> None:
        figure = Figure(figsize=(7, 4), layout="constrained")
        axes = figure.add_subplot(xlabel="million steps", ylabel="fights won, %", ylim=(0, 100))
        steps = [row["steps"] / 1e6 for row in history]
        for key in history[0] if history else ():
            if key.startswith(WIN_RATE):
                name = key.removeprefix(WIN_RATE).replace("$", r"\$")
                axes.plot(steps, [100 * row[key] for row in history], label=f"against {name}")
                axes.legend(loc="lower right", frameon=False)
        axes.grid(alpha=0.3)
        figure.savefig(self.path / "learning-curve.png", dpi=120)
