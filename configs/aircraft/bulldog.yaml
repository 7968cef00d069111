format: 1
name: Bulldog
description: A plated fighter with an ace's instruments, for MegaTraveller damage. It is not from the rulebook.
body: small airplane
wings: heavy lift
power: {engine: 300 cid engine, options: [blueprinting, tubular headers, turbocharger]}
propellers: wings
fuel: {gallons: 5, tank: heavy-duty}
crew:
  - {role: pilot, equipment: hi-res computer}
mounts:
  - {mount: turret, at: under, universal: true, weapons: vulcan machine gun}
accessories: [radar]
armour: {front: 80, back: 80, right: 60, left: 60, top: 40, under: 60}
durability: {armour_value: 4, engine_armour: true, head_up_display: true}
