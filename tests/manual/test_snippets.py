"""Every command and block of code in the manual runs. CONTRIBUTING.md says how to write one."""

import shlex
import shutil
import subprocess
import sys
import webbrowser
from functools import cache

import pytest
import runs
import uvicorn
from fastapi.testclient import TestClient
from manual.pages import PAGES, ROOT, Snippet, has_placeholder, name_of, shrunk, snippets
from manual.reader import Reader

SCRIPTS = {
    tuple(shlex.split(shrunk(each.text), comments=True)[1:])
    for page in PAGES
    for each in snippets(page)
    if each.language in ("sh", "mention") and each.text.startswith("python ")
    if not has_placeholder(each.text)
}
SMALL_BUDGETS = {"benchmarks": ["--quick"], "examples": ["1"]}


@pytest.fixture(scope="module")
def trained_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained") / "run"
    return cache(lambda: runs.train(folder))


@pytest.fixture
def reader(aero, trained_run, tmp_path, monkeypatch):
    def serve_one_page(server, sockets):
        address = "http://{}:{}".format(*sockets[0].getsockname())
        assert TestClient(server.config.app, address).get("/").status_code == 200

    monkeypatch.setattr(uvicorn.Server, "run", serve_one_page)
    monkeypatch.setattr(webbrowser, "open", lambda url: True)
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    return Reader(aero, trained_run)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_page_can_be_followed(page, reader):
    mentioned = set()
    for snippet in snippets(page):
        if snippet.language == "mention" and snippet.text in mentioned:
            continue
        mentioned.add(snippet.text)
        try:
            reader.follow(snippet)
        except Exception as error:
            error.add_note(f"{name_of(page)}, line {snippet.line}: {snippet.text}")
            raise


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("sh", "aero eval veteran --versus rookie"),
        ("sh", "aero eval nobody"),
        ("sh", "pip install 'aero-env[play]'"),
        ("sh", "pip install '.[plays]'"),
        ("sh", "make nothing"),
        ("sh", "ray start --head"),
        ("mention", "aero eval PILOT --versus PILOT"),
        ("mention", "python benchmarks/gone.py"),
        ("python", "env.reset()"),
        ("python", ">>> 1 + 1\n3"),
        ("yaml", "name: Midge\nbody: medium-rare microplane"),
        ("console", "$ aero design sniper\nSomething else\n"),
        ("ruby", "puts 1"),
    ],
)
def test_a_wrong_snippet_is_caught(language, text, reader):
    with pytest.raises((AssertionError, AttributeError, NameError, subprocess.CalledProcessError)):
        reader.follow(Snippet(1, language, text))


@pytest.mark.slow
@pytest.mark.parametrize("words", sorted(SCRIPTS), ids=" ".join)
def test_the_script_runs(words, tmp_path):
    """On a copy of its folder, since some write beside themselves."""
    folder = words[0].partition("/")[0]
    shutil.copytree(ROOT / folder, tmp_path / folder)
    command = [sys.executable, *words, *SMALL_BUDGETS.get(folder, [])]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
