format: 1
name: Rec-blimp
description: A small pleasure blimp with two turrets under the gondola.
body: small airship
envelope: non-rigid
power: micro airship plant
passengers: 5
mounts:
  - mount: turret
    at: under
    universal: true
    weapons: {weapon: machine gun, count: 2, link: guns}
  - {mount: turret, at: under, weapons: rocket launcher}
accessories: [long-distance radio, vehicular computer, fire extinguisher]
armour: {front: 25, back: 25, right: 25, left: 25, top: 5, under: 35}
cargo: {weight: 4920, spaces: 11}
printed:
  acceleration: 5
  top_speed: 55
  handling_class: 2
  weight: 20000
  cost: 35900
