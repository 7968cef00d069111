format: 1
name: Tinderbox
description: A hydrogen airship whose crew must man both its turrets and its extinguishers. It is not from the rulebook.
body: medium airship
envelope: {type: rigid, gas: hydrogen}
power: medium airship plant
crew:
  - pilot
  - {role: gunner, count: 3, equipment: hi-res computer}
mounts:
  - {mount: turret, at: envelope top, universal: true, weapons: {weapon: vulcan machine gun}}
  - {mount: turret, at: under, universal: true, weapons: {weapon: vulcan machine gun}}
accessories: [radar]
armour: {front: 15, back: 15, right: [15, 15], left: [15, 15], top: [5, 5], under: [15, 15]}
