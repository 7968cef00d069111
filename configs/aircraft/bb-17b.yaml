format: 1
name: BB-17B
description: A four-propeller heavy bomber with guns on every side.
body: large cargo airplane
wings: heavy lift
power: {engine: super aircraft plant, options: extra power cells}
propellers: {at: wings, count: 2, armour: 10}
gear: {tyres: heavy-duty, retracts_into: fuselage}
crew:
  - {role: pilot, equipment: [hi-res computer, personal parachute]}
  - {role: co-pilot, equipment: [hi-res computer, personal parachute]}
  - {role: gunner, count: 6, equipment: [hi-res computer, personal parachute]}
weapons:
  - {weapon: recoilless rifle, at: right, section: 1}
  - {weapon: recoilless rifle, at: left, section: 1}
  - {weapon: recoilless rifle, at: right, section: 3}
  - {weapon: recoilless rifle, at: left, section: 3}
  - {weapon: autocannon, at: back, count: 2, magazines: 1, link: tail}
mounts:
  - {mount: turret, at: under, section: 1, universal: true, weapons: blast cannon}
  - mount: turret
    at: under
    section: 4
    universal: true
    weapons: {weapon: vulcan machine gun, count: 2, link: belly}
  - mount: turret
    at: top
    section: 1
    universal: true
    weapons: {weapon: vulcan machine gun, count: 2, link: top front}
  - mount: turret
    at: top
    section: 4
    universal: true
    weapons: {weapon: vulcan machine gun, count: 2, link: top back}
  - {mount: bomb bay, section: 2}
accessories:
  - improved tail assembly
  - {accessory: solar panel, count: 5, at: wings}
  - fire extinguisher
  - autopilot
  - computer navigator
  - extra driver controls
  - radar
  - radar jammer
  - long-distance radio
armour:
  metal: laser-reflective metal
  front: 12/20
  back: 12/20
  right: 12/20
  left: 12/20
  top: 12/20
  under: 12/20
  wings: 4/0
cargo: {weight: 8720, spaces: 40}
printed:
  acceleration: 5
  top_speed: 170
  stall_speed: 90
  handling_class: 0
  weight: 65000
  cost: 339860
