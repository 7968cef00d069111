format: 1
name: C-37
description: A twin-propeller freighter for short runways, with a cupola of machine guns.
body: cargo airplane
wings: [heavy lift, STOL]
power: {engine: standard aircraft plant, options: extra power cells}
propellers: {at: wings, ducted: true}
gear: {retracts_into: wings}
crew: [pilot, co-pilot, gunner]
mounts:
  - mount: cupola
    at: top
    universal: true
    weapons: {weapon: machine gun, count: 4, link: guns}
accessories:
  - {accessory: personal parachute, count: 4}
  - long-distance radio
  - extra driver controls
armour: {type: metal, front: 6, back: 6, right: 4, left: 4, top: [6, 4], under: 3}
cargo: {weight: 16005, spaces: 49}
printed:
  acceleration: 5
  top_speed: 210
  stall_speed: 60
  handling_class: 0
  weight: 30000
  cost: 87650
