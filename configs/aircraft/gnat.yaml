format: 1
name: Gnat
description: An escort microplane that an airship can carry. It is not from the rulebook.
body: medium microplane
power: sport plant
propellers: back
gear: {wheelguards: 1}
crew:
  - {role: pilot, equipment: targeting computer}
weapons:
  - {weapon: vulcan machine gun, at: wings, link: guns}
accessories: [harness hooks]
armour: {front: 20, back: 14, right: 10, left: 10, top: 6, under: 8}
