name: melee
description: Sixteen against sixteen.
sides:
  - {name: blue, aircraft: killerhawk, count: 16, pilot_skill: 2, gunner_skill: 2}
  - {name: red, aircraft: killerhawk, count: 16, pilot_skill: 2, gunner_skill: 2}
arena: {radius: 150}
start: {distance: [60, 100], angle_off: [0, 60]}
