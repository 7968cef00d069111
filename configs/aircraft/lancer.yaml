format: 1
name: Lancer
description: An interceptor with a blast cannon and two missiles. It is not from the rulebook.
body: medium airplane
power: mini gas engine
fuel: {gallons: 14, tank: duelling}
propellers: {at: back, armour: 6}
crew:
  - {role: pilot, equipment: hi-res computer}
weapons:
  - {weapon: blast cannon, options: HEAT}
  - {weapon: air-to-air missile, at: wings}
accessories: [maneuver foils, fire extinguisher]
armour: {front: 50, back: 25, right: 20, left: 20, top: 10, under: 20}
