format: 1
name: Skyhold
description: An armed airship with a harness for one microplane. It is not from the rulebook.
body: standard airship
envelope: {type: rigid, armour: 10}
power: large airship plant
crew:
  - pilot
  - {role: gunner, count: 2, equipment: targeting computer}
mounts:
  - {mount: turret, at: envelope top, universal: true, weapons: {weapon: autocannon, magazines: 1}}
  - {mount: turret, at: under, universal: true, weapons: {weapon: autocannon, magazines: 1}}
accessories: [microplane harness, {accessory: winch, count: 2}, fire extinguisher]
armour: {front: 20, back: 20, right: [20, 20], left: [20, 20], top: [5, 5], under: [20, 20]}
