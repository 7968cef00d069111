format: 1
name: Goshawk
description: A supersonic jet fighter with a gatling cannon and four missiles.
body: small jet fighter
power: {engine: high-performance jet, size: 12, options: afterburner}
fuel: {gallons: 75, tank: heavy-duty, at: wings}
gear: {retracts_into: fuselage}
crew:
  - {role: pilot, equipment: [hi-res computer, ejection seat]}
weapons: [gatling cannon]
mounts:
  - {mount: rocket pod, at: wings, weapons: {weapon: air-to-air missile, count: 2}}
accessories:
  - {accessory: maneuver foils, count: 2}
  - long-range radar
  - radar detector
  - radar jammer
  - long-distance radio
armour: {front: 30, back: 40, right: 30, left: 30, top: 30, under: 35}
printed:
  acceleration: 20
  top_speed: 905
  stall_speed: 150
  handling_class: 3
  weight: 16480
  cost: 1088150
  afterburner_acceleration: 25
  afterburner_top_speed: 1200  # the book has 1,795, from doubling the speed and not the power
