name: night-patrol
description: Two jets against three fighters, at night, among clouds.
sides:
  - {name: jets, aircraft: goshawk, count: 2, pilot_skill: 2, gunner_skill: 2}
  - {name: patrol, aircraft: killerhawk, count: 3, pilot_skill: 2, gunner_skill: 2}
arena: {radius: 250, ceiling: 150}
start: {distance: [120, 180], altitude: [40, 70]}
weather: {wind: roll, clouds: 4, night: true}
