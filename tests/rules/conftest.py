import sys

import pytest
from rules.table import dice

from aero_env.core import dice as generator


@pytest.fixture(autouse=True)
def loaded_dice(monkeypatch):
    """Every roll comes from `table.dice`, and one that the test did not expect fails it."""
    real = generator.pick
    for name, module in list(sys.modules.items()):
        if name.startswith("aero_env.") and getattr(module, "pick", None) is real:
            monkeypatch.setattr(module, "pick", dice.pick)
    dice.load()
