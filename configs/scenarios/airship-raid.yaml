# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: airship-raid
description: Two raiders must bring down an airship, which carries its own escort.

sides:
  - {name: raiders, aircraft: sniper, count: 2, pilot_skill: 2, gunner_skill: 2}
  - name: guards
    aircraft: gnat
    starts: held
    pilot_skill: 2
    gunner_skill: 2
    also:
      - {aircraft: skyhold, vital: true, speed: 40, pilot_skill: 1, gunner_skill: 1, at: [0, 0]}
turn_limit: 70
turn_limit_winner: guards

arena: {radius: 120, ceiling: 100}
start: {speed: 100, distance: [110, 140], altitude: [30, 50], angle_off: [0, 60]}

reward: {damage_dealt: 1.0, damage_taken: -1.0}
