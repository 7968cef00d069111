format: 1
name: Stunter
description: An agile gas-engined biplane with one machine gun.
body: small airplane
extra_wings: 1
power: 250 cid engine
propellers: front
fuel: {gallons: 25, tank: heavy-duty, at: wings}
weapons: [machine gun]
accessories: [maneuver foils, spare smart link]
armour: {front: 25, back: 15, right: 10, left: 10, top: 5, under: 14}
printed:
  acceleration: 15
  top_speed: 185
  stall_speed: 40
  handling_class: 4
  weight: 2968
  cost: 21556
