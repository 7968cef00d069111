"""Writes the manual's tables from the code: python docs/tables.py

A table stands in its page between `<!-- table: NAME -->` and `<!-- end -->`. The meaning of an
observation or an order is the comment on the line that declares it.
"""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, get_args

from aero_env import env_id
from aero_env.core.files import shipped
from aero_env.core.records import FULL_LAYOUT, Record
from aero_env.rules.orders import PARTS
from aero_env.scenarios.loading import load_scenario, read_scenario
from aero_env.scenarios.schema import Shaping
from aero_env.sim.simulator import Simulator
from aero_env.spaces import durability
from aero_env.spaces.aeroduel import advanced, mission, observation, star_frontiers
from aero_env.spaces.air_power import observation as air_power
from aero_env.spaces.dark_future import ground
from aero_env.spaces.dark_future import observation as dark_future
from aero_env.spaces.entries import entry_names

ROOT = Path(__file__).parent.parent
TABLE = re.compile(r"(<!-- table: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)

Row = tuple[object, ...]


def markdown(head: Row, rows: Iterable[Row]) -> str:
    lines = [" | ".join(map(str, row)) for row in (head, *rows)]
    lines.insert(1, " | ".join(["---"] * len(head)))
    return "".join(re.sub(" +", " ", f"| {line} |\n") for line in lines)


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def comments(kind: type) -> dict[str, str]:
    return dict(re.findall(r"^    (\w+)[: ].*?  # (.+)$", inspect.getsource(kind), re.MULTILINE))


def summary(kind: type) -> str:
    return " ".join((vars(kind).get("__doc__") or "").split())


def record_in(annotation: Any) -> type[Record] | None:
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return annotation
    return next(filter(None, map(record_in, get_args(annotation))), None)


def names_of(record: type[Record], field: str) -> dict[str, list[str]]:
    """The field's name, numbered if it is an array of records, and the entries within it."""
    found = defaultdict(list)
    for entry in entry_names(record.dtype[[field]]):
        name, _, within = entry.partition(".")
        found[name] += [within] if within else []
    return found


def is_explained(record: type[Record]) -> bool:
    notes = comments(record)
    return all(name in notes or record_in(kind) for name, kind in record.__annotations__.items())


def entry_rows(record: type[Record], field: str, prefix: str = "") -> Iterator[Row]:
    """One row for a number, or for a record whose own fields need no comments."""
    inner, note = record_in(record.__annotations__[field]), comments(record).get(field)
    opened = inner is not None and is_explained(inner)
    if note or not opened:
        assert note, f"{record.__name__}.{field} needs a comment, which says what it means"
        meaning, _, scale = note.removesuffix("]").partition(" [")
        names = names_of(record, field)
        within = next(iter(names.values()))
        label = quoted(prefix + name + ".*" * bool(within) for name in names)
        label += f": {quoted(within)}" if within and not opened else ""
        yield label, f"{meaning[0].upper()}{meaning[1:]}.", scale
    if inner and opened:
        for name in inner.__annotations__:
            yield from entry_rows(inner, name, f"{prefix}{field}.")


def folded(rows: Iterable[Row]) -> list[Row]:
    """An entry that is "likewise", on the same scale, joins the row above."""
    kept: list[Row] = []
    for label, meaning, scale in rows:
        if meaning == "Likewise." and scale == kept[-1][2]:
            kept[-1] = (f"{kept[-1][0]}, {label}", *kept[-1][1:])
        else:
            kept.append((label, meaning, scale))
    return kept


def block_rows(block: type[Record]) -> Iterator[Row]:
    """A bold row names the groups that have the entries below it."""
    groups = defaultdict(list)
    for field, annotation in block.__annotations__.items():
        groups[field if field in comments(block) else record_in(annotation) or field].append(field)
    for group, fields in groups.items():
        if isinstance(group, str):
            yield from ((f"**{label}**", *rest) for label, *rest in entry_rows(block, group))
            continue
        names = (f"{name}.*" for field in fields for name in names_of(block, field))
        yield f"**{quoted(names)}**", summary(group), ""
        for name in group.__annotations__:
            yield from entry_rows(group, name)


def observations(block: type[Record]) -> str:
    return markdown(("Entry", "Meaning", "Scale"), folded(block_rows(block)))


def orders(feature: str) -> str:
    rows = []
    for part, kind in PARTS[feature].items():
        notes = {name.lower(): f" ({note})" for name, note in comments(kind).items()}
        choices = ", ".join(f"`{name}`{notes.get(name, '')}" for name in kind.names())
        rows.append((f"`{part}`", choices, summary(kind)))
    return markdown(("Part", "Choices, from 0", "Notes"), rows)


def reward_terms() -> str:
    terms = Shaping.model_fields.items()
    return markdown(("Term", "Paid"), ((f"`{term}`", field.description) for term, field in terms))


def reward_weights() -> str:
    scenarios = defaultdict(list)
    for name in shipped("scenarios"):
        terms = (f"`{term}` {weight:g}" for term, weight in read_scenario(name).reward if weight)
        scenarios[", ".join(terms) or "None"].append(name)
    rows = ((quoted(names), weights) for weights, names in scenarios.items())
    return markdown(("Scenarios", "Weights other than 0"), rows)


def scenario_list() -> str:
    names = sorted(shipped("scenarios"), key=lambda name: name != "duel")
    rows = (
        (f"[`{name}`](docs/scenarios/{name}.md)", read_scenario(name).description) for name in names
    )
    return markdown(("Scenario", "Fight"), rows)


def scenario_sizes() -> str:
    def row(name: str) -> Row:
        simulator = Simulator(load_scenario(name), 1, [])
        teams = simulator.briefing.teams
        return (
            f"[`{name}`](scenarios/{name}.md)",
            f"`{env_id(name)}`",
            " v ".join(str(list(teams).count(team)) for team in sorted(set(teams))),
            simulator.briefing.scenario.turn_limit,
            len(simulator.observation_names),
            ", ".join(map(str, simulator.action_sizes)),
            len(simulator.sheet.tables.flat),
        )

    head = ("Name", "Id", "Craft", "Turns", "Observation", "`multi` action", "`flat` action")
    return markdown(head, map(row, shipped("scenarios")))


BLOCKS: dict[str, type[Record]] = {
    "aeroduel observations": observation.Observation,
    "advanced observations": advanced.Advanced,
    "crowd observations": advanced.Others,
    "mission observations": mission.MissionView,
    "sky observations": star_frontiers.StarFrontiers,
    "durability observations": durability.Durabilities,
    "fighter durability observations": durability.Fighters,
    "design observations": observation.Designs,
    "air-power observations": air_power.Observation,
    "air-power crowd observations": air_power.Others,
    "dark-future observations": dark_future.Observation,
    "delivery observations": ground.Delivery,
}
TABLES: dict[str, Callable[[], str]] = {
    **{name: partial(observations, block) for name, block in BLOCKS.items()},
    **{
        f"{feature} orders": partial(orders, feature) for feature in PARTS if feature != FULL_LAYOUT
    },
    "advanced orders": partial(orders, FULL_LAYOUT),
    "reward terms": reward_terms,
    "reward weights": reward_weights,
    "scenarios": scenario_list,
    "scenario sizes": scenario_sizes,
}


def pages() -> list[Path]:
    return sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def refreshed(text: str) -> str:
    return TABLE.sub(lambda found: f"{found[1]}\n{TABLES[found[2]]()}\n{found[3]}", text)


if __name__ == "__main__":
    for page in pages():
        text = page.read_text(encoding="utf-8")
        if (fresh := refreshed(text)) != text:
            page.write_text(fresh, encoding="utf-8")
            print(f"Wrote {page.relative_to(ROOT)}")
