# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: open-duel
description: Two random gun fighters, drawn afresh for each fight.

sides:
  - {name: blue, aircraft: pool, pilot_skill: 2, gunner_skill: 2}
  - {name: red, aircraft: pool, pilot_skill: 2, gunner_skill: 2}
pool: {size: 256, split: train}
observe_designs: true
opponent: veteran
turn_limit: 90

# Distances are inches of 15 feet.
arena: {radius: 90, ceiling: 100}
start:
  speed: 100
  distance: [50, 90]
  altitude: [30, 50]
  angle_off: [0, 120]

reward: {damage_dealt: 1.0, damage_taken: -1.0}
