import time

import pytest

from aero_env import InputError
from aero_env.core.files import CONFIGS
from aero_env.scenarios.loading import load_scenario

SCENARIO = """\
name: Café
sides:
  - name: blue
    aircraft: killerhawk
  - name: red
    aircraft: sniper
turn_limit: 30
reward: {damage_dealt: 1e-4}
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        (path := tmp_path / "mine.yaml").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return load_scenario(path).scenario

    return load


@pytest.mark.parametrize(
    "saved",
    [
        SCENARIO.encode("utf-8-sig"),
        SCENARIO.encode("utf-16"),
        SCENARIO.replace("\n", "\r\n"),
        SCENARIO.rstrip(),
        f"---\n{SCENARIO}...\n",
        SCENARIO.replace("30", "'30'"),
        SCENARIO.replace("30", "030"),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(load, saved):
    scenario = load(saved)
    assert scenario == load(SCENARIO)
    assert (scenario.name, scenario.turn_limit, scenario.reward.damage_dealt) == ("Café", 30, 1e-4)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("turn_limit", "turn_limt", "line 7: turn_limt: unknown key .* mean 'turn_limit'"),
        (
            "    aircraft: sniper",
            "    aircraf: sniper",
            "line 6: sides.1.aircraf: .* mean 'aircraft'",
        ),
        ("sniper", "snipper", "line 6: sides.1.aircraft: .* mean 'sniper'"),
        ("sniper", "lost.yaml", "line 6: .*no aircraft file"),
        ("30", "thirty", "line 7: turn_limit: should be a valid integer"),
        ("30", "yes", "line 7: turn_limit"),
        ("30", "true", "line 7: turn_limit"),
        ("30", "0", "line 7: turn_limit: should be greater"),
        ("1e-4", ".nan", "line 8: reward.damage_dealt: should be a finite number"),
        ("name: red", "name: blue", "different names"),
        ("name: Café\n", "", "name: is missing"),
        ("turn_limit: 30", "turn_limit: 30\nturn_limit: 40", "line 8: .*duplicate key"),
        ("turn_limit: 30", "format: 2\nnovelty: 1", "format 2 is newer"),
        ("turn_limit: 30", "start: {distance: [90, 50]}", "line 7: start.distance: .*lowest"),
        ("turn_limit: 30", "arena: {radius: 10}", "outside the arena"),
        ("  - name: red", "\t- name: red", "line 5: .*tab"),
        ("turn_limit: 30", "turn_limit:\N{NO-BREAK SPACE}30", "line 7: .*non-breaking space"),
        ("name: Café", "```yaml\nname: Café", "line 1: .*```"),
        ("30", "&a 30", "line 7: anchors"),
        ("name: Café", "%YAML 1.1\n---\nname: no", "YAML 1.2"),
        ("30", "!!python/object/apply:os.getcwd []", "line 7: tags"),
        (SCENARIO, "", "key: value"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_key(load, old, new, message):
    with pytest.raises(InputError, match=message) as error:
        load(SCENARIO.replace(old, new))
    assert "mine.yaml" in str(error.value)


def test_another_encoding_is_named_as_the_cause(load):
    with pytest.raises(InputError, match="UTF-8"):
        load(SCENARIO.encode("latin-1"))


@pytest.mark.parametrize(
    ("content", "message"),
    [("a: b\n" * 1_000_000, "limit of 64 KB"), ("a: " + "[" * 30_000, "limit of 12")],
    ids=["long", "deep"],
)
def test_input_past_a_limit_is_refused_without_reading_it_all(load, content, message):
    start = time.process_time()
    with pytest.raises(InputError, match=message):
        load(content)
    assert time.process_time() - start < 5


def test_aircraft_paths_start_from_the_scenarios_folder(load, tmp_path):
    (tmp_path / "mine-too.yaml").write_bytes((CONFIGS / "aircraft/stunter.yaml").read_bytes())
    load(SCENARIO.replace("sniper", "mine-too.yaml"))
    assert load_scenario(tmp_path / "mine.yaml").hangars[1][0].name == "Stunter"
