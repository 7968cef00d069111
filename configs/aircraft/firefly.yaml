format: 1
name: Firefly
description: An airship hunter whose machine guns fire incendiaries. It is not from the rulebook.
body: small airplane
wings: heavy lift
power: 200 cid engine
propellers: front
fuel: {gallons: 5, tank: heavy-duty}
weapons:
  - {weapon: machine gun, at: wings, options: incendiary, link: guns}
mounts:
  - mount: turret
    at: under
    universal: true
    weapons: {weapon: machine gun, options: incendiary, magazines: 1, link: guns}
armour: {front: 30, back: 20, right: 20, left: 20, top: 20, under: 20}
durability: {armour_value: 4}
