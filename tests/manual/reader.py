"""Does what a page says, from its top, in the current folder."""

import doctest
import re
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path

import gymnasium as gym
import numpy as np
import typer
from manual.pages import ROOT, has_placeholder, shrunk

import aero_agents
import aero_env
from aero_agents.cli import app
from aero_agents.designs import find_design, load_design
from aero_agents.recipe import Recipe
from aero_agents.tournaments.suite import load_suite
from aero_env.core.files import read_yaml
from aero_env.scenarios.loading import load_scenario

COMMANDS = typer.main.get_command(app).commands
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
FILE_KINDS = [
    load_design,
    load_scenario,
    load_suite,
    lambda path: read_yaml(Path(path)).parse(Recipe),
    lambda path: gym.make("Aero/Duel-v0").reset(options={"position": path}),
]
# What a command is given unless the page says otherwise, if it has the option.
SMALL = {"--games": "2", "--seeds": "1", "--workers": "1", "--port": "0"}


class Reader:
    def __init__(self, aero, trained_run):
        self.aero, self.trained_run = aero, trained_run
        self.names = {"gym": gym, "np": np, "aero_env": aero_env, "aero_agents": aero_agents}

    def follow(self, snippet):
        self.provide_runs(snippet.text)
        getattr(self, f"read_{snippet.language}")(snippet.text)

    def provide_runs(self, text):
        """A page may suppose that its reader has trained a pilot before."""
        made, planned = r"(?:--out |out=\"|(?:train|sweep)\([^,]*, \")", set()
        for is_made, folder in re.findall(rf"({made})?(runs/[\w-]+)", text):
            if is_made:
                planned.add(folder)
            elif folder not in planned and not Path(folder).exists():
                shutil.copytree(self.trained_run(), folder)

    def read_text(self, text):
        """It is output, or a diagram."""

    def read_python(self, text):
        assert "ray=" not in text, "no page's test may look for a cluster"
        if not text.startswith(">>>"):
            exec(shrunk(text), self.names)
            return
        test = doctest.DocTestParser().get_doctest(text, self.names, "page", None, 0)
        failed, tried = doctest.DocTestRunner().run(test)
        assert tried > failed == 0

    def read_yaml(self, text):
        """Its first line may be `# NAME.yaml`, or for a fragment `# Added to DESIGN`."""
        name = re.match(r"# (\S+\.yaml)\n", text)
        if base := re.match(r"# Added to (\S+)\n", text):
            text = find_design(base[1]).read_text(encoding="utf-8") + text
        (path := Path(name[1] if name else "unnamed.yaml")).write_text(text, encoding="utf-8")
        errors = []
        for load in FILE_KINDS:
            try:
                return load(str(path))
            except aero_env.InputError as error:
                errors.append(str(error))
        raise AssertionError(f"it is no kind of file; as the likeliest: {min(errors, key=len)}")

    def read_console(self, text):
        command, _, printed = text.removeprefix("$ ").partition("\n")
        assert self.read_sh(command) == printed

    def read_mention(self, command):
        """One with an argument and no placeholder is run. Any other has its names checked."""
        program, name, *words = shlex.split(command)
        if program == "aero" and name != "--help":
            assert {word for word in words if word.startswith("--")} <= options_of(name)
            if not words or words[0].startswith("--"):
                return
        if not has_placeholder(command):
            self.read_sh(command)

    def read_sh(self, command):
        program, *words = shlex.split(shrunk(command), comments=True)
        return getattr(self, f"run_{program}")(*(each for word in words for each in expanded(word)))

    def run_aero(self, name, *words):
        words = list(words)
        options = options_of(name) if name in COMMANDS else set()
        if "--ray" in words:  # tournaments/test_ray.py has the only cluster
            assert "--ray" in options
            del words[words.index("--ray") : words.index("--ray") + 2]
        for option in SMALL.keys() & options - {*words}:
            words += [option, SMALL[option]]
        if "--steps" in options and not {"--steps", "--minutes", "--resume"} & {*words}:
            words += ["--minutes", "0.005"] if "--minutes" in options else ["--steps", "1"]
        return self.aero(name, *words).out

    def run_make(self, *targets):
        """CI runs the targets themselves. Here their `aero` commands run, at a small budget."""
        plan = subprocess.check_output(["make", "--dry-run", *targets], cwd=ROOT, text=True)
        for command in re.findall(r"^\.venv/bin/(aero .*)", plan, re.MULTILINE):
            self.read_sh(command)

    def run_pip(self, verb, *words):
        """CI does the real installs. The project is not on PyPI, so it must be named by a path."""
        *options, target = words
        path, _, extras = target.removesuffix("]").partition("[")
        assert (verb, path) == ("install", ".")
        assert {*options} <= {"-c", "constraints.txt", "-e"}
        assert {*filter(None, extras.split(","))} <= PROJECT["optional-dependencies"].keys()

    def run_pytest(self, *words):
        """Those tests run by themselves."""
        assert all((ROOT / word).exists() for word in words if word.startswith("tests"))

    def run_python(self, script, *words):
        """Each script is a test of its own."""
        assert (ROOT / script).is_file()


def options_of(name):
    return {word for each in COMMANDS[name].params for word in each.opts + each.secondary_opts}


def expanded(word):
    return sorted(map(str, Path().glob(word))) if "*" in word else [word]
