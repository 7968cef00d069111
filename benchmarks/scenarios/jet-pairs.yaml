name: jet-pairs
description: Two against two on the hex map.
flight_model: air-power
sides:
  - {name: blue, aircraft: marlin, count: 2}
  - {name: red, aircraft: saker, count: 2}
turn_limit: 30
