"""The examples run, and what is published about the code matches it."""

import json
import re
import runpy
import subprocess
import sys

import pytest
from flights import SCENARIOS, make
from manual.pages import PAGES, ROOT, name_of

from aero_agents.recipe import Dqn, Ppo, Recipe
from aero_agents.schemas import DOCUMENTS, json_schema
from aero_env.core.files import CONFIGS
from aero_env.scenarios.aeroduel.schema import Scenario
from aero_env.scenarios.victory import CAUSES
from aero_env.spaces.entries import entry_names

TABLES = runpy.run_path(str(ROOT / "docs/tables.py"))


@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.stem)
def test_the_example_runs_and_reports_a_result(example, tmp_path):
    run = subprocess.run(
        [sys.executable, example, "1"], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert any(word in run.stdout for word in ("win", "loss", "draw"))


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_the_published_schema_is_current(kind):
    published = json.loads((CONFIGS / f"schemas/{kind}.json").read_text(encoding="utf-8"))
    assert published == json_schema(kind), f"run: aero schema {kind} > configs/schemas/{kind}.json"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_scenario_has_a_page_with_its_picture(scenario):
    page = (ROOT / f"docs/scenarios/{scenario}.md").read_text(encoding="utf-8")
    assert f"(../images/{scenario}.png)" in page
    assert (ROOT / f"docs/images/{scenario}.png").is_file()


def undocumented(page, names):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return sorted(name for name in set(names) if f"`{name}`" not in text)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_pages_tables_are_current(page):
    text = page.read_text(encoding="utf-8")
    assert TABLES["refreshed"](text) == text, "run: python docs/tables.py"


def test_every_table_stands_once():
    texts = (page.read_text(encoding="utf-8") for page in PAGES)
    placed = [found[2] for text in texts for found in TABLES["TABLE"].finditer(text)]
    assert sorted(placed) == sorted(TABLES["TABLES"])


@pytest.mark.parametrize("damage", [None, "megatraveller"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_observation_is_in_a_table_of_its_flight_model(scenario, damage):
    env = make(scenario, damage=damage).unwrapped
    model = env.simulator.briefing.scenario.flight_model
    page = "spaces.md" if model == "aeroduel" else f"rules/{model}.md"
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    shown = (
        block
        for name, block in TABLES["BLOCKS"].items()
        if f"table: {name} " in text or "durability" in name  # which all flight models share
    )
    assert {*env.observation_names} <= {name for each in shown for name in entry_names(each.dtype)}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_pages_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https://)(.*?)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [each for each in ROOT.glob("docs/*.md") if f"({name_of(each)})" not in readme] == []


def test_nothing_says_to_install_the_project_by_its_name():
    """It is not on PyPI, so that would fail or fetch a stranger's package."""
    sources = [*PAGES, *ROOT.glob("aero_env/**/*.py"), *ROOT.glob("agents/**/*.py")]
    by_name = re.compile(r"install\W+aero.env")
    assert [each for each in sources if by_name.search(each.read_text(encoding="utf-8"))] == []


def test_every_key_and_cause_is_documented():
    assert undocumented("scenarios.md", Scenario.model_fields) == []
    assert undocumented("environments.md", CAUSES[1:]) == []
    keys = [*Recipe.model_fields, *Ppo.model_fields, *Dqn.model_fields]
    assert undocumented("training.md", keys) == []
