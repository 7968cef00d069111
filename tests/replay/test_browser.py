"""The page in headless Chromium. Any console error fails a test."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from marks import CHROMIUM, in_chromium
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from sketches import KINDS, SKETCHES, among, jets, piece, raid, still
from sketches import SHAPES as GROUND_SHAPES

from aero_agents.watching import watch
from aero_env import load_replay, save_replay
from aero_env.core.files import CONFIGS
from aero_env.replay.aeroduel.stage import SHAPES
from aero_env.replay.page import drawn_part
from aero_env.replay.page import page as page_of
from aero_env.replay.recorder import verify
from aero_env.replay.replay import Replay

SAMPLE = load_replay(Path(__file__).with_name("format-1.json"))
HITS = [n for n, frame in enumerate(SAMPLE.frames) if any(e.kind == "hit" for e in frame.events)]
HOSTILE = "</script><img src=x onerror=alert(1)>&amp;"

pytestmark = [in_chromium, pytest.mark.slow]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(viewport={"width": 1366, "height": 768}), []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def show(page, tmp_path):
    def open_offline(replay):
        save_replay(replay, tmp_path / "fight.html")
        page.context.set_offline(True)
        page.goto((tmp_path / "fight.html").as_uri())

    return open_offline


@pytest.fixture
def game_url():
    command = ["play", "--vs", "veteran", "--seed", "4", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        [sys.executable, "-m", "aero_agents", *command], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield next(word for word in process.stdout.readline().split() if "://" in word)
        finally:
            process.terminate()


def expect_frame(page, index):
    expect(page.locator("#clock")).to_have_text(SAMPLE.frames[index].label)


def picture(page):
    return page.evaluate("document.getElementById('map').toDataURL()")


def press(page, button):
    page.click(button)
    expect(page.locator("#orders")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#problem")).to_be_hidden()


def test_scrubbing_moves_every_panel(page, show):
    show(SAMPLE)
    expect_frame(page, 0)
    expect(page.locator("#orders")).to_be_hidden()
    expect(page.locator("#result")).to_be_hidden()
    start = picture(page)

    page.locator("#scrubber").fill(str(HITS[0]))
    expect_frame(page, HITS[0])
    assert picture(page) != start
    hit = next(event for event in SAMPLE.frames[HITS[0]].events if event.kind == "hit")
    expect(page.locator("#log .now")).to_contain_text(hit.text)
    expect(page.locator("#log .now")).to_be_in_viewport()
    sheet = page.locator(".sheet").nth(hit.target)
    shown = "/".join(sheet.locator(".gauge b").all_text_contents())
    assert shown == "/".join(map(str, SAMPLE.frames[HITS[0]].states[hit.target].gauges))


def test_the_controls_by_mouse_and_keyboard(page, show):
    show(SAMPLE)
    for button, index in [("#forward", 1), ("#next-hit", HITS[0]), ("#back", HITS[0] - 1)]:
        page.click(button)
        expect_frame(page, index)
    keys = [("Home", 0), ("Shift+ArrowRight", 5), ("ArrowLeft", 4), ("n", HITS[0]), ("End", -1)]
    for key, index in keys:
        page.keyboard.press(key)
        expect_frame(page, index)
    expect(page.locator("#result")).to_have_text(SAMPLE.result.text)
    page.locator(".plot").first.click(position={"x": 1, "y": 10})
    expect_frame(page, 0)
    page.select_option("#rate", "4")
    page.click("#play")
    expect_frame(page, -1)
    expect(page.locator("#play")).to_have_text("Play")


def test_the_map_tilts_turns_and_zooms(page, show):
    show(SAMPLE)
    pictures = {picture(page)}
    for key in "wa+f":
        page.keyboard.press(key)
        pictures.add(picture(page))
    for button in ("text=Top", "text=Side", "#arcs"):
        page.locator("#views").locator(button).click()
        pictures.add(picture(page))
    page.locator("#map").drag_to(page.locator("#map"), target_position={"x": 100, "y": 300})
    assert len(pictures | {picture(page)}) == 9


def test_it_fits_a_phone(page, show):
    page.set_viewport_size({"width": 360, "height": 740})
    show(SAMPLE)
    expect(page.locator("#next-hit")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_names_stay_text(page, show, tmp_path):
    design = (CONFIGS / "aircraft" / "killerhawk.yaml").read_text("utf-8")
    (tmp_path / "plane.yaml").write_text(design.replace("Killerhawk", json.dumps(HOSTILE)))
    sides = [{"name": name, "aircraft": "plane.yaml"} for name in (HOSTILE, "red")]
    (tmp_path / "duel.yaml").write_text(json.dumps({"name": HOSTILE, "sides": sides}))
    show(watch("veteran", "random", tmp_path / "duel.yaml", 4))
    page.keyboard.press("End")
    for place in ("#title", "#matchup", ".model >> nth=0", "#log", "#result"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    expect(page.locator("img")).to_have_count(0)


def test_it_draws_any_actors_and_scenery(page, show):
    data = json.loads(SAMPLE.to_json())
    data["sides"].append("green")
    data["scenery"].append({"kind": "cloud", "radius": 10, "floor": 20, "ceiling": 40})
    data["actors"] += [data["actors"][0] | {"id": id, "side": "green"} for id in range(2, 32)]
    data["actors"].append({"id": 99, "name": "rocket", "side": "red", "shape": "missile"})
    for frame in data["frames"][2:5]:
        leader = frame["states"]["0"]
        frame["states"] |= {id: leader | {"x": 4.0 * id - 60} for id in range(2, 32)}
        frame["states"][99] = leader | {"y": 0, "gauges": []}
    data["frames"][6]["states"] = {}
    show(Replay.model_validate(data))
    expect(page.locator("#matchup")).to_contain_text("green \N{MULTIPLICATION SIGN}30")
    for index, absent in [(3, 0), (5, 30), (6, 32)]:
        page.locator("#scrubber").fill(str(index))
        expect(page.locator(".sheet.absent")).to_have_count(absent)


def test_each_shape_has_its_own_look_and_ordnance_has_no_sheet(page, show):
    pictures = set()
    for shape in (shapes := {*SHAPES, *GROUND_SHAPES, "jet", "unheard of", "missile"}):
        show(among(cast=[("red", shape, still(), {"name": ""})]))
        expect(page.locator(".sheet")).to_have_count(1 if shape in ("missile", "bomb") else 2)
        pictures.add(picture(page))
    assert len(pictures) == len(shapes)


def test_each_kind_of_scenery_has_its_own_look(page, show):
    pictures = set()
    for scenery in [[], *([piece(kind, length=5)] for kind in KINDS)]:
        show(among(*scenery))
        pictures.add(picture(page))
    assert len(pictures) == len(KINDS) + 1


def test_scenery_of_odd_sizes_is_drawn(page, show):
    sizes = [{"radius": 1e-9, "ceiling": 0}, {"radius": 1e-9, "length": 500}, {"floor": 9}]
    sizes += [{"radius": 500, "length": 1e-9}, {"radius": 1e6, "length": 1}]
    pictures = set()
    for size in sizes:
        show(among(*(piece(kind, **size) for kind in KINDS)))
        pictures.add(picture(page))
    assert len(pictures) == len(sizes)


@pytest.mark.parametrize("make_up", SKETCHES)
def test_any_scale_is_drawn_from_every_side(page, show, make_up):
    show(make_up())
    pictures = {picture(page)}
    for button in ("text=Top", "text=Side", "#follow"):
        page.locator("#views").locator(button).click()
        pictures.add(picture(page))
    assert len(pictures) == 4


def test_marks_and_objectives_belong_to_their_frames(page, show):
    aim = {"side": "red", "text": HOSTILE, "done": 1, "needed": 3}
    plain, marked = among(), among(marks=[piece("fire", label=HOSTILE)], objectives=[aim])
    pictures = []
    for first, rows in [(plain, []), (marked, [f"▲{HOSTILE}1/3"])]:
        show(plain.model_copy(update={"frames": (first.frames[0], plain.frames[1])}))
        expect(page.locator("#objectives li")).to_have_text(rows)
        expect(page.locator("img")).to_have_count(0)
        start = picture(page)
        page.keyboard.press("End")
        expect(page.locator("#objectives")).to_be_hidden()
        pictures.append((start, picture(page)))
    assert [a == b for a, b in zip(*pictures, strict=True)] == [False, True]


def test_ground_units_have_folded_sheets_and_no_curves(page, show):
    show(raid())
    expect(page.locator(".sheet[open]")).to_have_count(2)
    expect(page.locator(".sheet:not([open])")).to_have_count(11)
    expect(page.locator(".plot").first.locator("path")).to_have_count(2)
    show(among(cast=[("red", "person", still(altitude=9))]))
    expect(page.locator(".plot").first.locator("path")).to_have_count(2)


def test_a_hex_map_looks_the_same_in_any_unit(page, show):
    views = []
    for hex in (1, 1760):
        show(jets(hex))
        with Image.open(BytesIO(page.locator("#map").screenshot())) as image:
            views.append(np.array(image.convert("RGB"), int)[130:])  # below the scale
    assert np.abs(views[0] - views[1]).mean() < 0.1


def test_long_frames_are_hurried(page, show):
    show(jets())  # which lasts over two minutes
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator("#clock")).to_have_text("Move 5")
    page.select_option("#rate", "4")
    page.click("#play")
    expect(page.locator("#clock")).to_have_text("Move 11", timeout=10_000)


def choices(*words):
    """Their indices skip, as those of legal choices do."""
    return [
        {"index": 2 * n, "name": each, "words": each, "forecast": None}
        for n, each in enumerate(words)
    ]


@pytest.fixture
def offer(page):
    """Stands in for a game's server, with one menu."""

    def serve(menu):
        view = {"replay": drawn_part(jets()), "own": 0, "move": 1, "title": "Orders"}
        view |= {"menu": menu, "can_undo": False, "advisers": []}

        def answer(route):
            if route.request.method == "POST":
                return route.fulfill(json=menu | route.request.post_data_json)
            return route.fulfill(body=page_of(view), content_type="text/html")

        page.route("**/*", answer)
        page.goto("http://localhost/")

    return serve


def test_a_menu_needs_no_forecasts_and_its_parts_may_have_any_names(page, offer):
    parts = {"fly": choices("level", HOSTILE), "flaps": choices("up"), "map": choices("a", "b")}
    offer({"orders": [0, 0, 0], "choices": parts, "forecast": None, "notes": [HOSTILE]})
    expect(page.locator("#parts legend")).to_have_text(["fly", "map"])
    expect(page.locator("#forecast p")).to_have_text(["level, a", HOSTILE])
    press(page, "[data-part=map] [data-name=b]")
    press(page, "[data-part=fly] button >> nth=1")
    expect(page.locator("#forecast b")).to_have_text(f"{HOSTILE}, b")
    expect(page.locator("#fly")).to_have_text("Fly")
    expect(page.locator("img")).to_have_count(0)


def test_a_further_part_joins_a_menu_that_has_a_forecast(page, offer):
    forecast = {"words": {"pitch": "dive (forced)"}, "dropped": [], "warnings": [], "handling": 2}
    forecast |= {"control_roll": None, "roll_to_hit": None}
    parts = {"pitch": choices("level"), "crew": choices("stay", "bail out")}
    offer({"orders": [0, 0], "choices": parts, "forecast": forecast})
    expect(page.locator("#forecast b")).to_have_text("dive (forced)")
    press(page, "button:has-text('bail out')")
    expect(page.locator("#forecast b")).to_have_text("dive (forced), bail out")


def test_an_unseen_actor_is_said_to_be_so_and_breaks_its_curves(page, show):
    data = json.loads(SAMPLE.to_json())
    del data["frames"][3]["states"]["1"]
    data["frames"][3]["unseen"] = [1]
    show(Replay.model_validate(data))
    page.locator("#scrubber").fill("3")
    expect(page.locator("#sheet-1 summary")).to_contain_text("out of sight")
    assert page.locator(".plot path").nth(1).get_attribute("d").count("M") == 2


def test_a_whole_game_by_clicks(page, game_url):
    page.goto(game_url)
    title = page.locator("#orders-title")
    press(page, "button:has-text('turn 15° left')")
    expect(page.locator("button:has-text('turn 15° left')")).to_contain_text("D2")
    press(page, "#fly")
    expect(page.locator("#log")).to_contain_text("turn 15° left (D2)")
    press(page, "#undo")
    expect(title).to_have_text("Orders for blue: turn 1, phase 1")
    press(page, "#hint")
    expect(page.locator("[data-part=throttle] [aria-pressed=true]")).to_contain_text("accelerate")
    while page.locator("#fly-on").is_visible():
        press(page, "#fly-on")
    expect(page.locator("#result")).to_be_visible()

    with page.expect_download() as download:
        page.click("a[href='replay.json']")
    replay = load_replay(download.value.path())
    expect(page.locator("#result")).to_have_text(replay.result.text)
    verify(replay)
    press(page, "#again")
    expect(page.locator("#title")).to_have_text("duel, seed 5")
