"""Every reader gives a result that can be used, or an InputError. Nothing else may escape.

FUZZ_EXAMPLES=2000 makes a longer search, with new examples each time.
"""

import json
import os
import random
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from reliability.mutations import YAML_SIGNS, as_yaml, garbled, mutants
from safetensors.numpy import load_file, save

from aero_agents import soak, train
from aero_agents.designs import load_design, sheet_of
from aero_agents.learning.run import Progress
from aero_agents.learning.run_folder import CHECKPOINT, PROGRESS_KEY, read_progress
from aero_agents.recipe import Recipe
from aero_agents.reports import console
from aero_agents.tournaments.jobs import claim
from aero_agents.tournaments.matches import Played
from aero_agents.tournaments.style import figures
from aero_agents.tournaments.suite import Suite, load_suite
from aero_env import InputError, load_pilot, load_replay, save_replay
from aero_env.core.cache import Kernel
from aero_env.core.files import CONFIGS, read_yaml, shipped
from aero_env.core.schema import validate
from aero_env.pilots.loader import load_opponent
from aero_env.pilots.network import CARD_KEY, Card
from aero_env.replay.picture import draw_frame
from aero_env.replay.recorder import record_game, verify
from aero_env.replay.replay import Replay
from aero_env.scenarios.aeroduel.position import Position, read_position
from aero_env.scenarios.loading import BRIEFINGS, load_scenario, read_scenario
from aero_env.sim.simulator import Simulator

SAMPLES = Path(__file__).with_name("samples")
EXAMPLES = os.environ.get("FUZZ_EXAMPLES")
DUELS = {"aeroduel": "duel", "air-power": "air-power-duel", "dark-future": "jetcopter-duel"}

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")  # NumPy's overflows and NaNs


def fuzz(strategy):
    """The strategy is made when the test runs. A few changes to a sample need no shrinking."""
    chosen = settings(
        max_examples=int(EXAMPLES or 40),
        derandomize=not EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: chosen(given(spoilt=st.deferred(strategy))(test))


@pytest.fixture(autouse=True)
def plain_python(monkeypatch):
    """Which checks bounds, and needs no build."""
    monkeypatch.setattr(Kernel, "__call__", lambda kernel, *given: kernel.py_func(*given))
    monkeypatch.setattr(Kernel, "compile", lambda kernel, signature: kernel.py_func)


@pytest.fixture
def file(tmp_path):
    def write(content, name="spoilt.yaml"):
        content = content if isinstance(content, bytes) else as_yaml(content).encode()
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return write


def in_full(model, paths):
    return [read_yaml(path).parse(model).model_dump(mode="json") for path in paths]


def shipped_mutants(model, folder):
    return mutants(in_full(model, sorted((CONFIGS / folder).glob("*.yaml"))), model)


def fly(briefing):
    soak.fly(briefing, 1, 2, random.Random(0))


def fly_from(simulator, **start):
    soak.check_views(simulator, *simulator.reset(0, **start))
    soak.check_views(simulator, *simulator.step())
    soak.check_reports(simulator)


def shipped_texts():
    return garbled([path.read_bytes() for path in sorted(CONFIGS.glob("*/*.yaml"))], YAML_SIGNS)


@fuzz(shipped_texts)
def test_yaml(file, spoilt):
    with suppress(InputError):
        data = read_yaml(file(spoilt)).data
        assert isinstance(data, dict)
        str(data).encode()  # since any of it may be quoted in a message


def designs():
    kinds = [BRIEFINGS["aeroduel"], *BRIEFINGS.values()]
    return st.one_of([shipped_mutants(kind.AIRCRAFT, kind.DESIGNS) for kind in kinds])


@fuzz(designs)
def test_aircraft(file, spoilt):
    with suppress(InputError):
        kind, design = load_design(str(file(spoilt)))
        assert validate(kind.AIRCRAFT, design.model_dump(mode="json")) == design
        json.dumps(kind.report(design), allow_nan=False)
        console().render_lines(sheet_of(kind, design))
        duel = DUELS[kind.MODEL.replace("_", "-")]
        for damage in (None, "megatraveller"):
            fly(load_scenario(duel, aircraft=design, damage=damage))


def scenarios():
    samples = [read_scenario(name) for name in shipped("scenarios")]
    samples.append(read_scenario(SAMPLES / "scenario-1.yaml"))
    by_model = {
        model: [each.model_dump(mode="json") for each in samples if type(each) is model]
        for model in dict.fromkeys(map(type, samples))
    }
    return st.one_of([mutants(some, model) for model, some in by_model.items()])


@fuzz(scenarios)
def test_scenario(file, spoilt):
    if isinstance(pool := spoilt.get("pool"), dict) and pool.get("size") in range(5, 4097):
        pool["size"] = 4  # for speed
    with suppress(InputError):
        briefing = load_scenario(file(spoilt))
        load_opponent(briefing, None)
        fly(briefing)


@fuzz(lambda: mutants(in_full(Position, [SAMPLES / "position-1.yaml"]), Position))
def test_position(file, spoilt):
    with suppress(InputError):
        simulator = Simulator(read_position(file(spoilt)).briefing(), 1, agents=[0])
        simulator.seat_side(len(simulator.briefing.sides) - 1, load_pilot("veteran"))
        fly_from(simulator, position=file(spoilt))


@fuzz(lambda: shipped_mutants(Recipe, "training"))
def test_recipe(file, spoilt):
    with suppress(InputError):
        recipe = read_yaml(file(spoilt)).parse(Recipe)
        assert Recipe.model_validate_json(recipe.model_dump_json()) == recipe


@fuzz(lambda: mutants(in_full(Suite, [SAMPLES / "suite-1.yaml"]), Suite))
def test_suite(file, spoilt):
    with suppress(InputError):
        for contest in load_suite(file(spoilt))[1]:
            assert contest.venue.fingerprint


def pilot_files():
    pilot = load_pilot(SAMPLES / "pilot-1.safetensors")
    card = pilot.card.model_dump(mode="json")
    tensors = {
        f"{depth}.{name}": array
        for depth, layer in enumerate(pilot.layers)
        for name, array in zip(("weight", "bias"), layer, strict=True)
    }
    spoilers = [np.transpose, np.ravel, lambda a: a[:0], lambda a: a > 0, lambda a: a.astype(int)]
    spoilers += [lambda a: np.full_like(a, 3e38), lambda a: np.full(a.shape, 1e300)]
    spoilt_tensors = st.builds(
        lambda name, spoil: tensors | {name: np.ascontiguousarray(spoil(tensors[name]))},
        st.sampled_from(sorted(tensors)),
        st.sampled_from(spoilers),
    )
    return st.one_of(
        mutants([card], Card).map(lambda each: save(tensors, {CARD_KEY: json.dumps(each)})),
        spoilt_tensors.map(lambda each: save(each, {CARD_KEY: json.dumps(card)})),
        garbled([(SAMPLES / "pilot-1.safetensors").read_bytes()], ["9", "\xff", "BF16", "[]"]),
    )


@fuzz(pilot_files)
def test_pilot(file, spoilt):
    simulator = Simulator(load_scenario("duel"), 1, agents=[0])
    with suppress(InputError):
        simulator.seat_pilot(1, load_pilot(file(spoilt, "spoilt.safetensors")))
        fly_from(simulator)


def onnx_files():
    sample = (SAMPLES / "pilot-1.onnx").read_bytes()

    def with_a_few_bytes_changed(lots):
        """The weights follow the graph, and the names come last."""
        content = bytearray(sample)
        for _ in range(lots.randint(1, 3)):
            content[lots.choice([lots.randrange(800), lots.randrange(len(sample))])] ^= (
                1 << lots.randrange(8)
            )
        return bytes(content)

    changed = st.randoms(use_true_random=True).map(with_a_few_bytes_changed)
    return st.one_of(changed, garbled([sample], ["\xff", "[]"]))


@fuzz(onnx_files)
def test_onnx_pilot(file, spoilt):
    simulator = Simulator(load_scenario("duel"), 1, agents=[0])
    with suppress(InputError):
        simulator.seat_pilot(1, load_pilot(file(spoilt, "spoilt.onnx")))
        fly_from(simulator)


def checkpoints():
    """The recipe and the scenario have searches of their own, and could make a run endless."""
    sample = read_progress(SAMPLES / "run-1").model_dump(mode="json")
    kept = {key: sample["plan"].pop(key) for key in ("recipe", "scenario")}

    def whole(progress):
        plan = progress.get("plan")
        return progress | {"plan": plan | kept} if isinstance(plan, dict) else progress

    return mutants([sample], Progress).map(whole)


@pytest.mark.slow
@pytest.mark.compiled
@fuzz(checkpoints)
def test_checkpoint(monkeypatch, tmp_path, spoilt):
    monkeypatch.undo()  # its exams are whole fights
    run = shutil.copytree(SAMPLES / "run-1", Path(mkdtemp(dir=tmp_path), "run"))
    memory = load_file(run / CHECKPOINT)
    (run / CHECKPOINT).write_bytes(save(memory, {PROGRESS_KEY: json.dumps(spoilt)}))
    with suppress(InputError):
        train(None, run, steps=192, resume=True, quiet=True)
        assert read_progress(run).steps >= 192
        load_pilot(run)


def replays():
    pilots, samples = [load_pilot("veteran")] * 2, []
    for name in (*DUELS.values(), "ground-attack"):
        sample = record_game(load_scenario(name, turn_limit=1), pilots, 0).model_dump(mode="json")
        sample["frames"], sample["result"] = sample["frames"][:2], None
        sample["flight"]["orders"] = sample["flight"]["orders"][:1]
        samples.append(sample)
    drawn = mutants([sample | {"flight": {}} for sample in samples], Replay)
    flights = mutants([sample["flight"] for sample in samples])
    return st.one_of(
        drawn.map(lambda each: each | {"flight": samples[0]["flight"]}),
        flights.map(lambda each: samples[0] | {"flight": each}),
    )


@fuzz(replays)
def test_replay(file, tmp_path, spoilt):
    with suppress(InputError):
        replay = load_replay(file(json.dumps(spoilt).encode(), "spoilt.json"))
        for suffix in ("json", "html", "acmi"):
            save_replay(replay, tmp_path / f"again.{suffix}")
        assert load_replay(tmp_path / "again.json").to_json() == replay.to_json()
        draw_frame(replay, len(replay.frames) - 1)
        verify(replay)


CARD = SAMPLES / "job-1/job.json"


@fuzz(lambda: mutants([json.loads(CARD.read_bytes())]))
def test_a_jobs_card(file, tmp_path, spoilt):
    file(json.dumps(spoilt).encode(), "job.json")
    with suppress(InputError):
        claim(tmp_path, card := json.loads(CARD.read_bytes()), resume=True)
        assert spoilt["versions"] == card["versions"]


def matches():
    lines = (SAMPLES / "job-1/matches.jsonl").read_text().split()
    return mutants([*map(json.loads, lines)], Played)


@fuzz(matches)
def test_a_jobs_results(spoilt):
    with suppress(InputError):
        played = validate(Played, spoilt)
        assert played.games["turns"].tolist() == spoilt["turns"]
        for sums in played.style:
            style = figures(np.array(sums))
            assert np.isfinite(style.pop("speed", 0))
            assert all(0 <= share <= 1 for share in style.values())
