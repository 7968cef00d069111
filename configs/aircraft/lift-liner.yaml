format: 1
name: Lift-Liner
description: A rigid passenger airship with turrets above and below.
body: large airship
envelope: {type: rigid, fan_armour: 10}
power: medium airship plant
crew: [pilot, co-pilot, {role: gunner, count: 4, equipment: hi-res computer}]
passengers: 50
mounts:
  - mount: turret
    at: under
    section: 1
    universal: true
    weapons: [{weapon: rocket launcher, options: laser-guided, magazines: 2}, targeting laser]
  - mount: turret
    at: under
    section: 2
    universal: true
    weapons: {weapon: vulcan machine gun, count: 2, link: guns}
  - mount: turret
    at: envelope top
    section: 1
    universal: true
    weapons: {weapon: surface-to-air missile, count: 4}
  - mount: turret
    at: envelope top
    section: 2
    universal: true
    weapons: {weapon: radar-guided missile, count: 4}
accessories: [streamlining, laser guidance link, extra driver controls]
armour: {front: 30, back: 30, right: 30, left: 30, top: 5, under: 40}
printed:
  acceleration: 5
  top_speed: 100
  handling_class: 1
  weight: 63630
  cost: 387200
