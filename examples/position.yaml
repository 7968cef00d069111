# A duel in its seventh turn. Try: aero advise examples/position.yaml --pilot veteran
scenario: duel
turn: 7
phase: 3  # the one that is about to be played

aircraft:
  blue:
    at: [4, 12]  # inches east and north of the arena's centre
    altitude: 36
    heading: 45
    speed: 110
    bank: right
    handling: 0
    this_turn: {speed_lost: 10, degrees: 30}
    armour: {back: 1/4, top: 6}  # what is left, as metal/plastic
    parts: {right wing: 13}

  red:
    at: [1, 4]
    altitude: 37
    heading: north
    speed: 125
    bank: right
    handling: 1
    this_turn: {changed_speed: true, speed_lost: 5, degrees: 15}
    armour: {front: 7/10}
    ammunition: {left wing autocannon: 7, right wing autocannon: 7, under turret autocannon: 16}
