"""Finds the commands and the code in the manual, and cuts their budgets."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])

FENCED = r"^ *```(?P<language>\w*)\n(?P<block>.*?)^ *```$"
INLINE = r"`(?P<span>(?:aero|make|pip install|pytest|python) [^`]+)`"
BUDGET = re.compile(r"(--|\b)(steps|minutes|games|seeds)((?<=\w)=| )(\d[\d_.]*)")


class Snippet(NamedTuple):
    line: int
    language: str  # "sh" for one command of a block, and "mention" for one within a sentence
    text: str


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def snippets(page):
    text = page.read_text(encoding="utf-8")
    for found in re.finditer(f"{FENCED}|{INLINE}", text, re.DOTALL | re.MULTILINE):
        line = text.count("\n", 0, found.start()) + 1
        if found["span"]:
            yield Snippet(line, "mention", found["span"])
        elif found["language"] in ("", "sh"):
            for command in found["block"].replace("\\\n", "").splitlines():
                if command.partition("#")[0].strip():
                    yield Snippet(line, "sh", command.strip())
        else:
            yield Snippet(line, found["language"], found["block"])


def shrunk(text):
    """Steps and minutes fall in proportion, so that a run that is resumed still has more to do."""

    def smaller(found):
        dashes, name, joint, amount = found.groups()
        if joint == " " and not dashes:
            return found[0]
        small = {
            "steps": int(float(amount)) // 1000 + 1,
            "minutes": float(amount) / 1000,
            "games": 2,
            "seeds": 1,
        }
        return f"{dashes}{name}{joint}{small[name]}"

    return BUDGET.sub(smaller, text)


def has_placeholder(command):
    return re.search(r"\b[A-Z][A-Z_]*\b|\.\.\.", command) is not None
