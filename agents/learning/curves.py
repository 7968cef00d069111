"""A run's learning curve."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from matplotlib.figure import Figure

from .run_folder import RATING, WIN_RATE, Row, columns_of


def plot(axes: Any, history: Sequence[Row], key: str, scale: float = 1, **style: Any) -> None:
    rows = [row for row in history if key in row]
    axes.plot([row["steps"] / 1e6 for row in rows], [scale * row[key] for row in rows], **style)
    axes.grid(alpha=0.3)


def blank_curves() -> tuple[Figure, Any, Any]:
    figure = Figure(figsize=(10, 3.6), layout="constrained")
    wins = figure.add_subplot(
        121, xlabel="million steps", ylabel="training fights won, %", ylim=(0, 100)
    )
    return figure, wins, figure.add_subplot(122, xlabel="million steps", ylabel="Elo in exams")


def learning_curve(history: Sequence[Row]) -> bytes:
    """As a PNG file."""
    figure, wins, ratings = blank_curves()
    for key in columns_of(history):
        if key.startswith(WIN_RATE):
            name = key.removeprefix(WIN_RATE).replace("$", r"\$")
            plot(wins, history, key, 100, label=f"against {name}")
            wins.legend(loc="lower right", frameon=False)
    plot(ratings, history, RATING, marker="o")
    figure.savefig(picture := BytesIO(), format="png", dpi=100)
    return picture.getvalue()
