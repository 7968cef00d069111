format: 1
name: News Chopper
description: A small helicopter with a turreted camera and a rocket launcher.
body: small helicopter
rotor: {armour: 10, tail_armour: 10}
power: small aircraft plant
crew:
  - {role: pilot, equipment: targeting computer}
  - gunner
passengers: 2
weapons: [rocket launcher]
mounts:
  - {mount: turret, at: under, universal: true, accessories: vehicular camera}
accessories: [long-distance radio]
armour: {front: 20, back: 20, right: 20, left: 20, top: 10, under: 30}
printed:
  acceleration: 5
  top_speed: 170
  handling_class: 2
  weight: 5875
  cost: 44550
