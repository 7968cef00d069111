"""The rulebook's samples (p. 37) keep their printed figures for as long as nothing is changed."""

from functools import cache

from ..core.files import CONFIGS, YamlFile, read_yaml, shipped
from .design import Aircraft, Printed


@cache
def sample_file(name: str) -> YamlFile:
    return read_yaml(CONFIGS / "aircraft" / f"{name}.yaml")


@cache
def sample(name: str) -> Aircraft:
    return sample_file(name).parse(Aircraft)


def printed_figures(aircraft: Aircraft) -> Printed | None:
    printed = aircraft.printed
    if printed is None or printed.sample not in shipped("aircraft"):
        return None
    original = sample(printed.sample)
    wording = {"name": original.name, "description": original.description}
    return printed if dict(aircraft) | wording == dict(original) else None
