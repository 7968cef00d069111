# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: jet-duel
description: Two Goshawks, with missiles, jammers and afterburners.

sides:
  - {name: blue, aircraft: goshawk, pilot_skill: 3, gunner_skill: 3}
  - {name: red, aircraft: goshawk, pilot_skill: 3, gunner_skill: 3}
turn_limit: 90

arena: {radius: 300, ceiling: 160}
start: {speed: 300, distance: [140, 220], altitude: [50, 80], angle_off: [0, 120]}

reward: {damage_dealt: 1.0, damage_taken: -1.0}
