"""The rulebook's samples (p. 37) keep their printed figures for as long as nothing is changed."""

import hashlib
import json

from .catalogue import SAMPLES
from .design import Aircraft, Printed


def fingerprint(aircraft: Aircraft) -> str:
    """It covers everything but the name and description, however the file spells it."""
    keys = aircraft.model_dump(mode="json", exclude_defaults=True, exclude={"name", "description"})
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:16]


def printed_figures(aircraft: Aircraft) -> Printed | None:
    known = (sample.fingerprint for sample in SAMPLES.values())
    return aircraft.printed if aircraft.printed and fingerprint(aircraft) in known else None
