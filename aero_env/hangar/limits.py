"""The rules on weight, space and power."""

from ..core.schema import Problems
from .performance import power_factors, power_steps
from .sheet import SLACK, Item, Sheet, round_up

UNPOWERED = ("balloon", "hang glider", "parachute", "rocket pack", "emplacement")


def quantity(count: float, thing: str) -> str:
    """Such as "1 space" or "2.5 spaces"."""
    return f"{round(count, 2):,g} {thing}{'' if count == 1 else 's'}"


def weight_limit(sheet: Sheet) -> Problems:
    weight, body = sheet.computed.weight, sheet.body
    if 0 < body.max_load < weight:
        key = "balloon" if body.kind == "balloon" else "body"
        yield (key,), f"it weighs {weight:,} lb, and can carry {body.max_load:,} lb in all"


def overflow(sheet: Sheet, rooms: tuple[str, ...], where: str, holds: int) -> Problems:
    """Blame the last thing that went in, and list them all."""
    used = sheet.spaces_used(*rooms)
    if used > holds + SLACK:
        items = [item for item in sheet.items if item.room in rooms and item.spaces]
        weapons = all(item.source[0] == "weapons" for item in items)
        what = f"{quantity(used, 'space')} of {'weapons' if weapons else 'parts'}"
        contents = ", ".join(map(share_of, items))
        yield items[-1].source, f"{what} in {where}, which holds {holds} ({contents})"


def share_of(item: Item) -> str:
    return f"{item.name} {round(item.spaces, 2):g}"


def space_limits(sheet: Sheet) -> Problems:
    body = sheet.body
    stretchers = min(sheet.accessories["skid stretcher"], 2)
    hold = body.cargo_spaces + stretchers
    parts = list(overflow(sheet, ("fuselage",), "the body", body.spaces)) if hold else []
    parts += overflow(sheet, ("cargo",), "the cargo space", body.cargo_spaces) if hold else []
    whole = "the body with its cargo space" if hold else "the body"
    yield from parts or overflow(sheet, ("fuselage", "cargo", "either"), whole, body.spaces + hold)
    yield from overflow(sheet, ("wing",), "each wing", body.wing_spaces)


def enough_power(sheet: Sheet) -> Problems:
    figures, kind = sheet.computed, sheet.body.kind
    if kind in UNPOWERED or (kind == "glider" and not sheet.engines):
        return
    if not sheet.engines:
        yield ("power",), "it needs an engine"
    elif figures.acceleration == 0:
        has, needs = round(power_factors(sheet)), round_up(power_steps(sheet)[0] * figures.weight)
        yield ("power",), f"it has {has:,} power factors, and {figures.weight:,} lb takes {needs:,}"
    elif figures.top_speed <= figures.stall_speed:
        speeds = f"{figures.top_speed} mph, is not above its stall speed, {figures.stall_speed} mph"
        yield ("power",), f"its top speed, {speeds}"


RULES = (weight_limit, space_limits, enough_power)
