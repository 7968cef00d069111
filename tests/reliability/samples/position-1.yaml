format: 1
scenario: duel
turn: 7
phase: 3
aircraft:
  blue:
    at: [4, 12]
    altitude: 36
    heading: 45
    speed: 110
    bank: right
    handling: 0
    this_turn: {speed_lost: 10, degrees: 30, fired: left wing autocannon}
    armour: {back: 1/4, top: 6}
    parts: {right wing: 13}
    stunned: {pilot: 1}
  red:
    design: killerhawk
    at: [1, 4]
    altitude: 37
    heading: north
    speed: 125
    pitch: dive
    last_turned: left
    gunner_skill: 3
    this_turn: {changed_speed: true, committed: 20}
    ammunition: {left wing autocannon: 7}
    sustained_fire: {left wing autocannon: 1}
