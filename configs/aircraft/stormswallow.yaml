format: 1
name: Stormswallow
description: A twin-jet airplane with two autocannons.
body: large airplane
wings: swept
power: {engine: standard jet, size: 6, at: wings}
fuel: {gallons: 165, tank: heavy-duty}
gear: {tyres: puncture-resistant, retracts_into: fuselage}
crew:
  - {role: pilot, equipment: ejection seat}
weapons:
  - {weapon: autocannon, count: 2, link: cannons, computer: HRSWC}
accessories: [long-distance radio, radar]
armour: {front: 25, back: 20, right: 20, left: 20, top: 10, under: 20, wings: 4}
printed:
  acceleration: 20
  top_speed: 830
  stall_speed: 60
  handling_class: 1
  weight: 11115
  cost: 265150
