format: 1
name: Wraith
description: A tilt-rotor microplane with a recoilless rifle in a belly turret.
body: medium microplane
power: {engine: sport car plant, options: [platinum catalysts, superconductors]}
propellers: {at: wings, ducted: true, tilt_rotor: true}
gear: {wheelguards: 1}
mounts:
  - mount: turret
    at: under
    universal: true
    weapons: {weapon: recoilless rifle, computer: HRSWC}
armour: {front: 20, back: 16, right: 18, left: 18, top: 4, under: 18}
printed:
  acceleration: 20
  top_speed: 415
  stall_speed: 30
  handling_class: 3
  weight: 2855
  cost: 22652
  vertical_acceleration: 10
