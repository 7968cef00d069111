# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: furball
description: Four Killerhawks against four.

sides:
  - {name: blue, aircraft: killerhawk, count: 4, pilot_skill: 2, gunner_skill: 2}
  - {name: red, aircraft: killerhawk, count: 4, pilot_skill: 2, gunner_skill: 2}
turn_limit: 90

arena: {radius: 110, ceiling: 100}
start: {speed: 100, distance: [60, 100], altitude: [30, 50], angle_off: [0, 60]}

reward: {damage_dealt: 1.0, damage_taken: -1.0}
