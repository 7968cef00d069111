format: 1
name: Killerhawk
description: An armoured attack plane whose three autocannons are aimed together.
body: medium airplane
wings: heavy lift
power: small aircraft plant
propellers: {at: front, armour: 10}
gear: {tyres: heavy-duty, wheelguards: 7}
crew:
  - {role: pilot, equipment: hi-res computer}
weapons:
  - {weapon: autocannon, at: wings, link: cannons}
mounts:
  - mount: turret
    at: under
    universal: true
    weapons: {weapon: autocannon, magazines: 1, link: cannons}
  - {mount: bomb rack, at: wings, size: 3}
accessories: [fire extinguisher, long-distance radio]
armour:
  metal: laser-reflective metal
  front: 8/10
  back: 2/10
  right: 2/10
  left: 2/10
  top: 0/10
  under: 10/30
  wings: 10
cargo: 600  # the book's allowance for bombs
printed:
  acceleration: 15
  top_speed: 255
  stall_speed: 45
  handling_class: 2
  weight: 9989
  cost: 59430
