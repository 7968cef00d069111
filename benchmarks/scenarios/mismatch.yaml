name: mismatch
description: Unlike gun fighters in a small arena, with the reflex roll.
sides:
  - {name: blue, aircraft: stunter, pilot_skill: 3, gunner_skill: 1}
  - {name: red, aircraft: killerhawk, pilot_skill: 1, gunner_skill: 3}
reflex_roll: true
observe_designs: true
turn_limit: 40
arena: {radius: 70, ceiling: 80}
reward: {damage_dealt: 1.0, range_closed: 0.2}
