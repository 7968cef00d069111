"""Live play, through the server's interface."""

import sys

import numpy as np
import pytest
from fastapi.testclient import TestClient

import aero_agents
from aero_agents import server
from aero_agents.watching import live_game, watch
from aero_env.replay.recorder import verify
from aero_env.replay.replay import Replay

NOTHING = [0, 0, 0, 0]


@pytest.fixture
def game():
    return live_game("rookie", "duel", 4)


@pytest.fixture
def client(game):
    return TestClient(server.make_app(game, 8765), base_url="http://127.0.0.1:8765")


@pytest.fixture
def ask(client, game):
    def post(path, status=200, **body):
        response = client.post(f"/api/{path}", json={"move": game.move} | body)
        assert response.status_code == status, response.text
        return response.json()

    return post


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://127.0.0.1:8765"}, 200),
        ({"Host": "localhost:8765", "Origin": "http://localhost:8765"}, 200),
        ({"Host": "example.test:8765"}, 403),
        ({"Host": "example.test:8765", "Origin": "http://example.test:8765"}, 403),
        ({"Host": "127.0.0.1:8766"}, 403),
        ({"Origin": "http://example.test"}, 403),
        ({"Origin": "http://127.0.0.1:8766"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_page_is_answered(client, game, headers, status):
    assert client.get("/", headers=headers).status_code == status
    flight = {"move": game.move, "orders": NOTHING}
    assert client.post("/api/fly", json=flight, headers=headers).status_code == status
    assert game.fight.steps == (status == 200)


def test_the_menu_is_the_action_mask(ask, game):
    for orders in ([0, 0, 1, 0], NOTHING):
        menu = ask("fly", orders=orders)["menu"]
        mask = game.simulator.look()[1][0]
        parts = np.split(mask, np.cumsum(game.simulator.action_sizes)[:-1])
        offered = [[choice["index"] for choice in part] for part in menu["choices"].values()]
        assert offered == [np.flatnonzero(part).tolist() for part in parts]


@pytest.mark.parametrize("orders", [[0, 0, 20, 0], [0, 0, -1, 0], [0, 0, 2**70, 0], [0], "left"])
def test_other_orders_are_refused(ask, game, orders):
    assert ask("fly", 400, orders=orders)["detail"]
    assert ask("menu", 400, orders=orders)["detail"]
    assert game.fight.steps == 0


def test_a_page_that_has_fallen_behind_gives_no_orders(ask, game):
    stale = game.move
    ask("fly", orders=NOTHING)
    assert "another window" in ask("fly", 400, orders=NOTHING, move=stale)["detail"]
    assert game.fight.steps == 1


def test_fly_on_ends_the_turn_and_undo_takes_it_back(ask, game):
    assert "nothing to undo" in ask("undo", 400)["detail"]
    ask("fly", orders=NOTHING)
    before = game.simulator.fights.copy()
    first = ask("fly", orders=[0, 0, 1, 3], on=True)
    assert first["title"] == "Orders for blue: turn 2, phase 1"
    assert [phase[0][2] for phase in game.recorder.orders] == [0, 1, 0, 0, 0]
    assert first["menu"]["orders"] == [0, 0, 0, 3]  # the fire order stands

    assert len(ask("undo")["replay"]["frames"]) == 2
    assert (game.simulator.fights == before).all()
    assert ask("fly", orders=[0, 0, 1, 3], on=True)["replay"] == first["replay"]


def test_a_hint_is_the_pilots_order_and_changes_nothing(ask, game):
    before = game.simulator.fights.copy()
    orders = ask("hint", pilot="veteran")["orders"]
    assert tuple(orders) == watch("veteran", "rookie", "duel", 4).flight.orders[0][0]
    assert orders != NOTHING
    assert (game.simulator.fights == before).all()


def test_hints_come_only_from_pilots_named_at_the_start(ask, tmp_path):
    for name in ("flights:idle", str(tmp_path)):
        assert "unknown pilot" in ask("hint", 400, pilot=name)["detail"]
    assert live_game(None, "duel", 0, "red", ["flights:idle"]).hint("flights:idle") == NOTHING


def test_a_finished_game_is_saved_undone_or_followed_by_another(ask, client, game):
    while not game.fight.over:
        game.fly(NOTHING, on=True)
    assert "is over" in ask("fly", 400, orders=NOTHING)["detail"]
    replay = Replay.model_validate_json(client.get("/replay.json").content)
    assert [actor.pilot for actor in replay.actors] == ["you", "rookie"]
    assert replay.result
    verify(replay)
    assert replay.result.text in client.get("/replay.html").text
    assert ask("undo")["replay"]["result"] is None
    assert ask("again")["replay"]["title"] == "duel, seed 5"


def test_it_listens_on_loopback_and_explains_a_busy_port(aero):
    with server.listen(0) as taken:
        host, port = taken.getsockname()
        error = aero("play", "--port", port, "--no-browser", status=2).err
    assert host == "127.0.0.1"
    assert f"port {port}: address already in use; choose another with --port" in error


def test_a_missing_extra_is_named(aero, monkeypatch):
    monkeypatch.delitem(sys.modules, "aero_agents.server")
    monkeypatch.delattr(aero_agents, "server")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "play extra: pip install 'fastapi>=" in aero("play", "--no-browser", status=2).err
