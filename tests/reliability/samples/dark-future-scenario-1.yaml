format: 1
flight_model: dark-future
name: jetcopter-delivery
description: Carry a slung load through the hills, set it down, and land on a moving truck.

sides:
  - {name: blue, aircraft: shrike}
turn_limit: 50

arena: {radius: 56}
start: {speed: 60, level: medium, distance: [27, 35], angle_off: [0, 90]}
goal: {at: [0, 0], radius: 3}
traffic:
  - {kind: truck, at: [10, -50], going: north, speed: 40}
terrain:
  - {kind: hill, at: [-16, 3], radius: 4, level: high}
  - {kind: hill, at: [0, 18], radius: 3.5, level: medium}
  - {kind: hill, at: [18, -5], radius: 3.5, level: high}
  - {kind: hill, at: [-5, -17], radius: 3, level: medium}
  - {kind: trees, at: [-8, 9], radius: 3.5}
  - {kind: trees, at: [3, -10], radius: 3}
  - {kind: trees, at: [17, 11], radius: 4}
  - {kind: building, at: [-7, -4], radius: 1.5}

reward: {approach: 1.0}
