format: 1
name: Marshal
description: A gunship with an autocannon in a belly turret. It is not from the rulebook.
body: standard helicopter
power: small aircraft plant
crew: [pilot, gunner]
weapons: {weapon: machine gun, count: 2, link: nose}
mounts:
  - {mount: turret, at: under, universal: true, weapons: {weapon: autocannon, computer: SWC}}
armour: {type: metal, front: 4, back: 4, right: 4, left: 4, under: 4}
