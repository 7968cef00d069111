format: 1
name: Air-Lifter
description: A semi-rigid freight airship with a winch and two turrets.
body: standard airship
envelope: semi-rigid
power: large airship plant
crew: [pilot, {role: gunner, count: 2}]
mounts:
  - mount: turret
    at: under
    section: 1
    universal: true
    weapons: {weapon: vulcan machine gun, count: 2, link: guns, computer: SWC}
  - mount: turret
    at: under
    section: 2
    universal: true
    weapons: {weapon: surface-to-air missile, count: 4, computer: SWC}
  - bomb bay
accessories: [winch]
armour: {front: 20, back: 30, right: 20, left: 20, top: 5, under: 25}
cargo: {weight: 40250, spaces: 73}
printed:
  acceleration: 5
  top_speed: 80
  handling_class: 1
  weight: 75000
  cost: 150550
