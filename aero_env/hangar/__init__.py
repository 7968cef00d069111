"""Aircraft designs: the parts catalogue and Aeroduel's construction rules."""

from .construction import work_out
from .craft import build_craft, part_names, weapon_names
from .design import Aircraft
from .files import load_aircraft
from .sheet import Sheet

__all__ = [
    "Aircraft",
    "Sheet",
    "build_craft",
    "load_aircraft",
    "part_names",
    "weapon_names",
    "work_out",
]
