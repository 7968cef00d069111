"""What some tests need. pyproject.toml describes the marks."""

import shutil

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

compiled = pytest.mark.compiled
in_chromium = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")
