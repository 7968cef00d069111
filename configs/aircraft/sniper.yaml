format: 1
name: Sniper
description: A cheap, fast and nimble pusher microplane with two machine guns.
body: small microplane
wings: swept
power: medium car plant
propellers: {at: back, ducted: true}
gear: {tyres: puncture-resistant, wheelguards: 1}
weapons:
  - {weapon: machine gun, at: wings, link: guns}
armour: {front: 30, back: 27, right: 28, left: 28, top: 7, under: 20}
printed:
  acceleration: 5
  top_speed: 425
  stall_speed: 40
  handling_class: 4
  weight: 2461
  cost: 9845
