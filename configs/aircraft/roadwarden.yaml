format: 1
name: Roadwarden
description: A luxury car with a Vulcan in a universal turret. It is not from the rulebook.
body: luxury
power: super car plant
gear: {tyres: puncture-resistant}
crew: [pilot, {role: gunner, equipment: targeting computer}]
mounts:
  - {mount: turret, at: top, universal: true, weapons: vulcan machine gun}
accessories: heavy suspension
armour: {front: 25, back: 25, right: 20, left: 20, top: 35, under: 15}
