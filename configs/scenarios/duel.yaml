# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: duel
description: Two Killerhawks, guns only, from mirrored starts.

sides:
  - {name: blue, aircraft: killerhawk, pilot_skill: 2, gunner_skill: 2}
  - {name: red, aircraft: killerhawk, pilot_skill: 2, gunner_skill: 2}
opponent: veteran
turn_limit: 90
reflex_roll: false

# Distances are inches of 15 feet.
arena: {radius: 90, ceiling: 100}
start:
  speed: 100
  distance: [50, 90]
  altitude: [30, 50]
  angle_off: [0, 120]

reward: {damage_dealt: 1.0, damage_taken: -1.0}
