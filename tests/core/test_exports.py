import inspect

import pytest

import aero_agents
import aero_env


@pytest.mark.parametrize("package", [aero_env, aero_agents])
def test_no_signature_needs_a_lazy_import(package):
    """Notebooks and documentation tools read them, which evaluates their annotations."""
    for name in package.__all__:
        exported = getattr(package, name)
        if inspect.isfunction(exported):
            assert "return" in inspect.get_annotations(exported)
