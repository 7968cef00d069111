name: Kestrel
description: A light gunship with a cannon in the nose and a machine-gun turret. It is not from the rulebook.
body: small helicopter
power: small aircraft plant
crew:
  - {role: pilot, equipment: targeting computer}
weapons: [{weapon: autocannon, magazines: 1}]
mounts:
  - {mount: turret, at: under, universal: true, weapons: machine gun}
armour: {front: 16, back: 5, right: 7, left: 7, top: 2, under: 8}
