import csv
import json
import subprocess
import sys

import numpy as np
import pytest
from markdown_it import MarkdownIt
from marks import CHROMIUM, in_chromium
from playwright.sync_api import expect, sync_playwright

from aero_agents import bench, rate
from aero_agents.tally import GAME
from aero_agents.tournaments.outputs import as_markdown, print_results
from aero_agents.tournaments.report import typical_game

NAMES = ["=1+1", "<b>", "[bold]a|*b*", "</script><img src=x onerror=alert(1)>"]


def raises(seen, masks):
    raise RuntimeError("<b>\x1b[2J")


@pytest.fixture(scope="module", params=["rate", "bench"])
def job(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("job")
    pilots = dict(zip(NAMES, ["veteran", "rookie", "random", "random"], strict=True))
    pilots["@broken"], options = raises, {"games": 4, "workers": 1, "out": folder / "out"}
    if request.param == "rate":
        return rate(pilots, **options), folder / "out"
    suite = folder / "suite.yaml"
    suite.write_text("name: <b>\ntracks: {=2+2: [{scenario: duel, opponents: [random, rookie]}]}")
    return bench(pilots, suite, **options), folder / "out"


def test_names_stay_text_in_the_terminal(job, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    print_results(job[0])
    printed = capsys.readouterr().out
    assert all(name in printed for name in NAMES)
    assert r"<b>\x1b[2J" in printed


def test_names_stay_text_in_markdown(job):
    tokens = MarkdownIt("commonmark").enable("table").parse(as_markdown(job[0]))
    inline = [child for token in tokens for child in token.children or ()]
    assert set(NAMES) <= {child.content for child in inline if child.type == "text"}
    assert {child.type for child in inline} == {"text", "strong_open", "strong_close"}


def test_names_stay_text_in_json_and_csv(job):
    data = json.loads((job[1] / "results.json").read_text("utf-8"))
    assert set(NAMES) <= {each["pilot"] for each in data.get("ratings") or data["standings"]}
    sheets = list(job[1].glob("*.csv"))
    assert sheets
    for sheet in sheets:
        with sheet.open(newline="", encoding="utf-8") as file:
            rows = list(csv.DictReader(file, quoting=csv.QUOTE_NONNUMERIC))
        assert {"'=1+1", *NAMES[1:]} <= {row["pilot"] for row in rows}
        texts = [cell for row in rows for cell in row.values() if isinstance(cell, str)]
        assert not any(text.startswith(tuple("=+-@")) for text in texts)
        assert rows[0]["wins"] + rows[0]["draws"] + rows[0]["losses"] == rows[0]["games"] > 0
        assert rows[0]["rules"] == data["versions"]["rules"]


@in_chromium
@pytest.mark.slow
def test_the_report_works_offline_and_its_names_stay_text(job):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        page, errors = browser.new_page(offline=True), []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((job[1] / "report.html").as_uri())

        assert set(NAMES) <= set(page.locator("td").all_text_contents())
        assert page.locator("img, b:not(.scale b)").count() == 0
        headings = set(page.locator("h2").all_text_contents())
        assert {"Failures", "How fights ended", "Flying style", "Typical games"} < headings
        for button in page.locator("#replays button").all():
            button.click()
            first, second = button.evaluate("b => b.firstChild.textContent").split(" v ")
            shown = page.frame_locator("iframe").locator("#matchup")
            expect(shown).to_contain_text(first, timeout=30_000)
            expect(shown).to_contain_text(second, timeout=30_000)
        assert errors == []


def test_a_typical_game_has_the_commonest_ending_and_a_middling_length():
    first = [(1, 2, True, 50), (2, 2, True, 20), (1, 3, True, 20)]
    second = [(1, 2, True, 10), (3, 9, False, 90), (1, 2, True, 30)]
    assert typical_game(np.array([first, second], GAME)) == (1, 2)


def test_help_loads_no_engine():
    code = "import sys, aero_agents.cli; print({'numba', 'numpy', 'ray'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
