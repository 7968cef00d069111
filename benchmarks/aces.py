"""Ships trained pilots as aces, measures them for their cards, and prints the table of them all."""

import argparse
import shutil
from itertools import pairwise
from pathlib import Path

from pydantic import Field
from ruamel.yaml import YAML

from aero_agents.evaluation import evaluate, teams_for
from aero_agents.learning.run_folder import read_progress
from aero_agents.recipe import Recipe
from aero_agents.tournaments.entrants import digest
from aero_env.core.files import read_yaml, shipped
from aero_env.core.schema import Document, Schema
from aero_env.pilots.ace import FOLDER, ace_of
from aero_env.pilots.loader import PILOT_FILE, load_pilot, load_stored_pilot
from aero_env.pilots.network import Network
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.games import play_games

GAMES, SAMPLE = 2000, 12  # for each result; and from each side, for the fingerprint


class Result(Schema):
    """On seeds from 0, from every side that the ace can fly."""

    pilot: str
    opponent: str | None
    split: str | None = None
    games: int
    wins: int
    losses: int
    wins_by_fire: int

    @property
    def score(self) -> float:
        return (self.games + self.wins - self.losses) / 2 / self.games


class AceCard(Document):
    command: str
    budget: dict[str, int]
    seed: int
    steps: int = Field(description="At which the best copy was made.")
    rules_version: int
    recipe: str = Field(description="A digest of its settings.")
    start: str | None = Field(None, description="A digest of the weights that it started from.")
    fights: str = Field(description="A digest of a few fights, which any change of rules shows in.")
    results: list[Result]


def card_path(scenario: str) -> Path:
    return FOLDER / f"{scenario}.yaml"


def read_card(scenario: str) -> AceCard:
    return read_yaml(card_path(scenario)).parse(AceCard)


def recipe_digest(recipe: Recipe) -> str:
    return digest(recipe.model_dump_json(exclude={"dqn"}))


def start_of(command: str) -> Network | None:
    """The pilot that its `--init` names today."""
    name = dict(pairwise(command.split())).get("--init")
    return None if name is None else load_stored_pilot(name, Path(__file__).parents[1])


def weights_digest(pilot: Network | None) -> str | None:
    return pilot and digest([array.tolist() for layer in pilot.layers for array in layer])


def fights_digest(scenario: str) -> str:
    briefing, pilots = load_scenario(scenario), [ace_of(scenario), load_pilot("veteran")]
    orders = [pilots[::-1] if team else pilots for team in teams_for(briefing, None, None)]
    games = [game for each in orders for game in play_games(briefing, each, range(SAMPLE))]
    return digest([(int(game.outcome), game.cause, game.steps) for game in games])


def measure(scenario: str, pilot: str, opponent: str | None, split: str | None = None) -> Result:
    briefing = load_scenario(scenario)
    teams = teams_for(briefing, None, None)
    side = briefing.sides[teams[0]] if len(teams) == 1 else None
    result = vars(evaluate(pilot, opponent, scenario, GAMES, side=side, split=split))
    counts = {name: result[name] for name in ("games", "wins", "losses", "wins_by_fire")}
    return Result(pilot=pilot, opponent=opponent, split=split, **counts)


def make_card(scenario: str, recipe: str, start: str | None) -> AceCard:
    """Between two sides that it can fly, the veteran scores a half. Elsewhere it is measured."""
    briefing, card = load_scenario(scenario), ace_of(scenario).card
    opponent = "veteran" if len(briefing.sides) == 2 else None
    results = [measure(scenario, "ace", opponent)]
    if len(teams_for(briefing, None, None)) == 1:
        results.append(measure(scenario, "veteran", opponent))
    if any(seat.member.aircraft == "pool" for seat in briefing.scenario.seats):
        results.append(measure(scenario, "ace", opponent, "test"))
    return AceCard(
        **{name: card.origin[name] for name in ("command", "budget", "seed", "steps")},
        rules_version=card.rules_version,
        recipe=recipe,
        start=start,
        fights=fights_digest(scenario),
        results=results,
    )


def write_card(scenario: str, recipe: str, start: str | None) -> None:
    yaml = YAML()
    yaml.default_flow_style, yaml.width = None, 200
    card = make_card(scenario, recipe, start).model_dump(exclude_defaults=True)
    yaml.dump({"format": AceCard.FORMAT} | card, card_path(scenario))


def ship(run: Path) -> None:
    plan = read_progress(run).plan
    shutil.copyfile(run / PILOT_FILE, card_path(plan.source).with_suffix(".safetensors"))
    write_card(plan.source, recipe_digest(plan.recipe), weights_digest(start_of(plan.command)))


def table() -> str:
    lines = [
        "| Scenario | Steps | Wins | Losses | By fire | Score | The veteran's |",
        "|---" * 7 + "|",
    ]
    for scenario in shipped("pilots"):
        card = read_card(scenario)
        bar = next((each.score for each in card.results if each.pilot == "veteran"), 0.5)
        for each in (each for each in card.results if each.pilot == "ace"):
            name = f"`{scenario}`" + (f", {each.split} split" if each.split else "")
            shares = each.wins / each.games, each.losses / each.games, each.wins_by_fire / each.wins
            cells = [f"{share:.1%}" for share in (*shares, each.score, bar)]
            lines.append(f"| {name} | {card.budget['steps'] / 1e6:g}M | {' | '.join(cells)} |")
    return "\n".join(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ship", nargs="+", default=[], type=Path, metavar="RUN")
    parser.add_argument("--measure", nargs="+", default=[], metavar="SCENARIO")
    parser.add_argument("--quick", action="store_true", help="only print the table")
    options = parser.parse_args()
    for run in [] if options.quick else options.ship:
        ship(run)
    for scenario in [] if options.quick else options.measure:
        card = read_card(scenario)
        write_card(scenario, card.recipe, card.start)
    print(table())
