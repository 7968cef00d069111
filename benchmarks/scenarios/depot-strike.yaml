name: depot-strike
description: An attack plane and its escort against a depot that a fighter and a gun defend.
sides:
  - name: raiders
    aircraft: harrow
    gunner_skill: 2
    also: [{aircraft: killerhawk}]
    enters: {heading: any, short_by: [60, 80], altitude: [10, 16]}
    goals: [{destroy: 1, of: depot}]
  - name: defenders
    aircraft: killerhawk
    also: [{aircraft: flak-pit, at: [10, 10]}]
    enters: {altitude: [20, 30]}
turn_limit: 40
turn_limit_winner: defenders
structures:
  - {name: depot, at: [-8, 0], size: [5, 4], points: 40, walls: 10}
arena: {radius: 120, ceiling: 60}
