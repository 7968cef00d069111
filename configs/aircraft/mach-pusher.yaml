format: 1
name: Mach-Pusher
description: A very fast twin-pusher microplane with guided rockets and missiles.
body: large microplane
wings: swept
power: {engine: thundercat plant, options: [platinum catalysts, superconductors]}
propellers: {at: wings, facing: back, ducted: true}
gear: {tyres: heavy-duty, retracts_into: wings}
crew:
  - {role: pilot, equipment: [hi-res computer, ejection seat]}
weapons:
  - {weapon: radar-guided missile, at: wings, options: high-speed}
mounts:
  - mount: turret
    at: top
    universal: true
    weapons: [{weapon: rocket launcher, options: laser-guided}, targeting laser]
accessories:
  [streamlining, maneuver foils, laser guidance link, radar, radar jammer, long-distance radio]
armour: {front: 35, back: 30, right: 25, left: 25, top: 21, under: 30}
printed:
  acceleration: 20
  top_speed: 640
  stall_speed: 40
  handling_class: 3
  weight: 5997
  cost: 69188
