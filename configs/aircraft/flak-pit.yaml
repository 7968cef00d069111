format: 1
name: Flak Pit
description: Three autocannons on a fixed AA mount. It is not from the rulebook.
body: emplacement
crew: {role: gunner, equipment: hi-res computer}
mounts:
  - {mount: fixed AA mount, armour: 20, weapons: {weapon: autocannon, count: 3, link: guns}}
