format: 1
name: Sodbuster
description: A private airplane with machine guns and scrap armour. It is not from the rulebook.
body: small airplane
power: 250 cid engine
propellers: front
fuel: {gallons: 15, tank: heavy-duty}
weapons:
  - {weapon: machine gun, count: 2, at: wings, link: guns}
armour: {type: improvised metal, front: 3, back: 2, right: 2, left: 2, under: 2}
