# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: heli-duel
description: Two helicopter gunships, low and slow.

sides:
  - {name: blue, aircraft: kestrel, pilot_skill: 2, gunner_skill: 1}
  - {name: red, aircraft: kestrel, pilot_skill: 2, gunner_skill: 1}
turn_limit: 60

arena: {radius: 65, ceiling: 50}
start: {speed: 40, distance: [45, 70], altitude: [10, 20], angle_off: [0, 150]}

reward: {damage_dealt: 1.0, damage_taken: -1.0}
