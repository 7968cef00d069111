format: 1
command: aero train open-duel --seed 0 --steps 25000000 --init duel-ace
budget: {steps: 25000000}
seed: 0
steps: 25001984
rules_version: 1
recipe: f4ef1678810ce331
fights: 87dc557250eb6759
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1705, losses: 185, wins_by_fire: 1433}
- {pilot: ace, opponent: veteran, split: test, games: 2000, wins: 1660, losses: 193, wins_by_fire: 1364}
