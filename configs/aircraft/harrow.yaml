format: 1
name: Harrow
description: An armoured attack microplane with three 500-lb bombs. It is not from the rulebook.
body: cargo microplane
power: thundercat plant
propellers: {at: front, armour: 6}
crew:
  - {role: pilot, equipment: hi-res computer}
weapons:
  - {weapon: vulcan machine gun, at: wings, link: guns}
mounts:
  - {mount: bomb rack, at: wings, weapons: 500-lb bomb}
  - {mount: bomb rack, at: under, weapons: 500-lb bomb}
accessories: [maneuver foils, fire extinguisher]
armour: {front: 30, back: 20, right: 20, left: 20, top: 5, under: 35}
