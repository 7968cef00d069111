"""The page as a file. test_browser.py runs it."""

import json
import re
from pathlib import Path

from aero_agents.watching import watch
from aero_env import load_replay
from aero_env.replay.page import VIEWER, replay_page

SAMPLE = load_replay(Path(__file__).with_name("format-1.json"))


def test_a_page_of_90_turns_is_under_a_megabyte():
    fights = (watch("rookie", "rookie", "open-duel", seed) for seed in range(200))
    longest = next(fight for fight in fights if len(fight.frames) == 451)
    assert len(replay_page(longest).encode()) < 1_000_000


def test_it_holds_every_source_and_refers_to_no_other_file():
    page = replay_page(SAMPLE)
    assert all(f'"viewer/{path.name}": "data:' in page for path in VIEWER.glob("*.js"))
    assert all(path.read_text("utf-8") in page for path in VIEWER.glob("*.css"))
    assert not re.search(r"https?:|<script[^>]* src=|@import", page)


def test_a_name_cannot_leave_the_data():
    title = "</script><!-- sources --><img src=x> \u2028"
    page = replay_page(SAMPLE.model_copy(update={"title": title}))
    data = re.search(r'id="data">(.*?)</script>', page)[1]
    assert json.loads(data)["replay"]["title"] == title
    assert "<img" not in page
