"""Target practice, and crash rolls, for craft of the full layout."""

from rules.sky import Sky
from rules.table import dice, two

from aero_env.rules.aeroduel.charts import crash_modifier
from aero_env.rules.aeroduel.control import roll_for_crash


class Butts(Sky):
    """Blue is the target of one gun, which bears everywhere, from 6" astern."""

    def __init__(self, target, speed=0, **weapon):
        super().__init__(target, "stunter", speed=speed)
        self.gun = self.red.weapons[0]
        self.change(self.red.design, weapon_count=1)
        self.change(self.gun, arcs=0b111111, to_hit=-20, bonus=0, shots=99, **weapon)
        self.place(1, north=-6)

    def hit(self, order, faces, *rolls):
        """The damage dice show these faces. After the given rolls, all dice show 6."""
        self.red.acted = 0
        self.change(self.gun, dice=len(faces), has_fired=False)
        dice.load(6, 6, *faces, *rolls, then=6)
        return self.fire("", order)

    def cease_fire(self):
        return self.place(1, east=1000)


def crash(t, total, *rolls):
    """Blue loses control after a maneuver to the right, rolls this total, and plays a phase."""
    t.blue.last_side = 1
    usual = crash_modifier(t.blue.speed, t.blue.design.ground_chart) - t.blue.pilot_skill
    dice.load(*two(7), *rolls, then=1)
    roll_for_crash(t.fight, t.blue, total - 7 - usual, False)
    return t.change(t.blue).play()
