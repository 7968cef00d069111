format: 1
name: SAM Crew
description: Two guards on foot with four hand-held missiles. It is not from the rulebook.
body: foot patrol
crew: {role: gunner, count: 2, equipment: body armour}
mounts:
  - {mount: hand-held, weapons: {weapon: stinger, count: 4}}
