"""Takes the manual's pictures of the viewer and of each scenario, as docs/images/NAME.png.

It needs `chromium` on the PATH. Give names to take only those.
"""

import math
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from aero_agents.watching import watch
from aero_env import save_replay
from aero_env.core.files import shipped
from aero_env.replay.replay import Frame, Replay
from aero_env.scenarios.loading import load_scenario

FOLDER = Path(__file__).with_name("images")
SEEDS = range(8)
SETTLED = 10  # frames, after which there are trails
BEST_RANGE = 20  # inches: near enough to fill the picture, and far enough to tell two apart
MAP_ALONE = """
#stage { position: fixed; inset: 0; z-index: 9; height: auto; border: 0; border-radius: 0 }
#views, #result { display: none }
"""


def interest(replay: Replay, frame: Frame) -> float:
    """A touchdown is best, and then hits and missiles with every aircraft still in the fight."""
    if len(replay.sides) == 1:
        return any(event.text == "touches down" for event in frame.events)
    craft = [
        frame.states[each.id] for each in replay.actors if each.gauges and each.id in frame.states
    ]
    places = [(state.x, state.y, state.altitude) for state in craft]
    spread = max((math.dist(a, b) for a in places for b in places), default=0)
    hitters = {event.actor for event in frame.events if event.kind == "hit"}
    others = [(each.x, each.y, each.altitude) for each in frame.states.values() if not each.gauges]
    missiles = sum(
        5 < min((math.dist(at, each) for each in places), default=0) < 30 for at in others
    )
    action = 2 * min(len(hitters), 2) + 3 * min(missiles, 2) + 5 * bool(hitters or missiles)
    return action + len(craft) - 2 * abs(math.log((spread + 1) / BEST_RANGE))


def best_moment(scenario: str) -> tuple[Replay, int]:
    enemy = "rookie" if len(load_scenario(scenario).sides) > 1 else None
    replays = [watch("veteran", enemy, scenario, seed) for seed in SEEDS]
    moments = [(each, index) for each in replays for index in range(SETTLED, len(each.frames))]
    return max(moments, key=lambda moment: interest(moment[0], moment[0].frames[moment[1]]))


def show(page: Page, replay: Replay) -> None:
    with tempfile.TemporaryDirectory() as folder:
        save_replay(replay, Path(folder, "fight.html"))
        page.goto(Path(folder, "fight.html").as_uri())


def picture_scenario(browser: Browser, scenario: str) -> None:
    page = browser.new_page(viewport={"width": 880, "height": 520})
    replay, index = best_moment(scenario)
    show(page, replay)
    page.locator("#scrubber").fill(str(index))
    page.add_style_tag(content=MAP_ALONE)
    for key in "aaaaaa-" if len(replay.sides) == 1 else "+":  # a runway is best seen from the side
        page.keyboard.press(key)
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
    picture.save(FOLDER / f"{scenario}.png", optimize=True)


def picture_viewer(browser: Browser) -> None:
    page = browser.new_page(viewport={"width": 1440, "height": 740})
    show(page, watch("veteran", "rookie", "duel", 78))
    for key in "nnnsss+":  # the third hit, from higher up and closer
        page.keyboard.press(key)
    page.screenshot(path=FOLDER / "viewer.png")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in sys.argv[1:] or ["viewer", *shipped("scenarios")]:
            if name == "viewer":
                picture_viewer(browser)
            else:
                picture_scenario(browser, name)
            print(f"Wrote {FOLDER / name}.png")
