# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: corporate-air-war
description: The interception, and then its survivors against the bomber.

sides:
  - name: defenders
    aircraft: lancer
    count: 5
    pilot_skill: 3
    gunner_skill: 3
    force: {dollars: 400000, skill_points: 650, most_in_a_skill: 40}
  - name: attackers
    aircraft: killerhawk
    count: 4
    pilot_skill: 2
    gunner_skill: 2
    force: {dollars: 250000, skill_points: 400, most_in_a_skill: 40}
    also:
      - aircraft: bb-17b
        bombs: {weapon: 1000-lb bomb, count: 8}
        speed: 150
        altitude: 350
        starts: later
        at: [0, 0]
turn_limit: 90
turn_limit_winner: attackers
malfunctions: true

# One policy may fly both sides, and time is on only one of them, so it must see which it has.
observe_designs: true

sequel:
  after: defenders
  sides:
    defenders:
      enters: {at: [80, 20], short_by: [0, 30], aside: 10}
    attackers:
      enters: {at: [0, -80]}
      needs: in order
      goals: [{survive: 10}, {drop: 1}]
  turn_limit: 11
  turn_limit_winner: defenders

# The ground is far below, and an aircraft that sinks out of the arena is driven off.
arena: {radius: 220, floor: 290, ceiling: 420}
start: {speed: 150, distance: [100, 140], altitude: [340, 360], angle_off: [0, 45]}

reward: {damage_dealt: 1.0, damage_taken: -1.0}
