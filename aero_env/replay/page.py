"""The viewer: one page that holds its own script, styles and data, and so works offline."""

import json
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any

from .replay import Replay

VIEWER = Path(__file__).with_name("viewer")
PLACE = "<!-- sources -->"


def module_url(path: Path) -> str:
    # A module in a data URL has no folder, so it imports the others by names in an import map.
    code = path.read_bytes().replace(b'from "./', b'from "viewer/')
    return f"data:text/javascript;charset=utf-8;base64,{b64encode(code).decode()}"


@cache
def sources() -> str:
    styles = "".join(path.read_text("utf-8") for path in sorted(VIEWER.glob("*.css")))
    imports = {f"viewer/{path.name}": module_url(path) for path in sorted(VIEWER.glob("*.js"))}
    return (
        f"<style>{styles}</style>"
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>'
        '<script type="module">import "viewer/main.js";</script>'
    )


def drawn_part(replay: Replay) -> dict[str, Any]:
    return replay.model_dump(mode="json", exclude_defaults=True, exclude={"flight"})


def page(view: dict[str, Any]) -> str:
    """The view holds a replay's drawn part, and in live play the state of the game."""
    # With no "<" in it, no name can close the script element.
    data = json.dumps(view, separators=(",", ":")).replace("<", "\\u003c")
    script = f'<script type="application/json" id="data">{data}</script>'
    return (VIEWER / "page.html").read_text("utf-8").replace(PLACE, sources() + script)


def replay_page(replay: Replay) -> str:
    return page({"replay": drawn_part(replay)})
