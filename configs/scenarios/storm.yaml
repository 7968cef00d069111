# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: storm
description: The duel in a thunderstorm, where cloud hides the enemy.

sides:
  - {name: blue, aircraft: killerhawk, pilot_skill: 3, gunner_skill: 3}
  - {name: red, aircraft: killerhawk, pilot_skill: 3, gunner_skill: 3}
turn_limit: 90

arena: {radius: 110, ceiling: 100}
start: {speed: 100, distance: [50, 90], altitude: [35, 55], angle_off: [0, 120]}
weather: {wind: 20, drafts: storm, clouds: 6, cloud_radius: [10, 18], rain: rain}

reward: {damage_dealt: 1.0, damage_taken: -1.0}
