"""A real cluster of two nodes. Each runs in another folder than the job, and sees none of its
relative paths."""

import json
import os
import secrets
import socket
import subprocess
import sys
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
import ray_cluster
from tryouts import TINY_RECIPE, save_network, wait_until

pytestmark = pytest.mark.slow
PIPES = {"stdout": subprocess.PIPE, "text": True}


@pytest.fixture(scope="module")
def cluster():
    with TemporaryDirectory(prefix="ray") as folder:  # short, for the paths of its sockets
        private = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex()}
        env = os.environ | ray_cluster.LOOPBACK | private | {"RAY_TMPDIR": folder}
        # On leaving, its input is closed, and it is waited for as it ends its processes.
        with subprocess.Popen(
            [sys.executable, ray_cluster.__file__],
            cwd=folder,
            env=env,
            stdin=subprocess.PIPE,
            **PIPES,
        ) as process:
            address, second = process.stdout.readline().split()
            assert address.startswith("127.0.0.1:")
            yield SimpleNamespace(address=address, second=second, env=env, process=process)


@contextmanager
def started(cluster, command):
    words = ["-m", "aero_agents", *command.split(), "--ray", cluster.address, "--json"]
    with subprocess.Popen([sys.executable, *words], env=cluster.env, **PIPES) as job:
        try:
            yield job
        finally:
            job.kill()


def on_ray(cluster, command):
    with started(cluster, command) as job:
        return json.loads(job.communicate()[0])


def here(aero, command, status=0):
    return json.loads(aero(*command.split(), "--workers", 1, "--json", status=status).out)


def test_ratings_are_the_same_although_a_worker_dies_and_a_pilot_fails(cluster, aero, home):
    pilot = save_network("pilot.safetensors")
    command = f"rate veteran {pilot} own:chatty own:crashes_once own:raises --games 6"
    result = on_ray(cluster, command)
    assert (home / "crashed").exists()
    assert result == here(aero, command, status=1)
    assert (len(result["ratings"]), result["failures"][0]["pilot"]) == (5, "own:raises")


def test_a_pilot_that_kills_every_worker_is_named(cluster, home):
    result = on_ray(cluster, "rate own:crashes --games 2")
    assert [each["pilot"] for each in result["failures"]] == ["own:crashes"]


def test_a_sweep_brings_home_the_same_pilots(cluster, aero, home):
    save_network("rival.safetensors")
    (home / "tiny.yaml").write_text(TINY_RECIPE + "opponents: {rival.safetensors: 1}")
    command = "sweep duel --recipe tiny.yaml --steps 128 --seeds 2 --games 4 --out"
    result = on_ray(cluster, f"{command} there")
    assert result == here(aero, f"{command} here")
    assert len(set(result["standings"][0]["runs"].values())) == 2  # the files' fingerprints


def test_a_benchmark_is_the_same_although_a_node_dies(cluster, aero, home):
    """This comes last, since it leaves one node."""
    (home / "suite.yaml").write_text("name: small\ntracks: {duel: [{scenario: duel}]}")
    with started(cluster, "bench own:waits_on_node --suite suite.yaml --games 10") as job:
        wait_until((home / f"node-{cluster.second}").exists, job)
        print(file=cluster.process.stdin, flush=True)
        assert cluster.process.stdout.readline() == "killed\n"
        (home / "go").touch()
        (there,) = json.loads(job.communicate()[0])["standings"]
    (local,) = here(aero, "bench own:idle --suite suite.yaml --games 10")["standings"]
    assert there["overall"] | {"by_run": 0} == local["overall"] | {"by_run": 0}
    assert there["overall"]["tally"]["games"] == 10


def test_an_address_where_nothing_listens_is_refused(aero):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        assert "no Ray cluster" in aero("rate", "veteran", "--ray", address, status=2).err
