format: 1
name: air-power-duel
description: Two Sakers on the hex map, guns only, from mirrored starts.
flight_model: air-power

sides:
  - {name: blue, aircraft: saker}
  - {name: red, aircraft: saker}
opponent: veteran
turn_limit: 30

# Distances are hexes, altitudes levels of 1,000 feet, and a speed of 1 is 100 mph.
arena: {radius: 24}
start:
  speed: 5
  distance: [12, 20]
  altitude: [10, 16]
  angle_off: [0, 90]

reward: {damage_dealt: 1.0, damage_taken: -1.0}
