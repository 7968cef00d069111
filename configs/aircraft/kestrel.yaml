format: 1
name: Kestrel
description: A light gunship with a recoilless rifle in the nose and a machine-gun turret. It is not from the rulebook.
body: small helicopter
power: small aircraft plant
crew:
  - {role: pilot, equipment: targeting computer}
weapons: [{weapon: recoilless rifle, magazines: 1}]
mounts:
  - {mount: turret, at: under, universal: true, weapons: machine gun}
armour: {front: 30, back: 10, right: 14, left: 14, top: 4, under: 14}
