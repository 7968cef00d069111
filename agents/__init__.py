"""Training, evaluation and the command line. Stable-Baselines3 loads only when it is used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .evaluation import evaluate
    from .exploiting import exploit
    from .export import save_pilot
    from .onnx_export import export_onnx
    from .tournaments.benchmark import bench
    from .tournaments.rating import rate
    from .tournaments.sweeping import sweep
    from .training import train
    from .vec_env import make_vec_env

__all__ = [
    "bench",
    "evaluate",
    "exploit",
    "export_onnx",
    "make_vec_env",
    "rate",
    "save_pilot",
    "sweep",
    "train",
]

MODULES = {
    "bench": ".tournaments.benchmark",
    "evaluate": ".evaluation",
    "exploit": ".exploiting",
    "export_onnx": ".onnx_export",
    "make_vec_env": ".vec_env",
    "rate": ".tournaments.rating",
    "save_pilot": ".export",
    "sweep": ".tournaments.sweeping",
    "train": ".training",
}


def __getattr__(name: str) -> Any:
    if name not in MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(MODULES[name], __name__), name)
