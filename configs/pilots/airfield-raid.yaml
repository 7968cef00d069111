format: 1
command: aero train airfield-raid --seed 0 --steps 8000000
budget: {steps: 8000000}
seed: 0
steps: 3637248
rules_version: 1
recipe: 431868ab59bdd80a
fights: 35c36090a03ae54a
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1791, losses: 209, wins_by_fire: 1791}
- {pilot: veteran, opponent: veteran, games: 2000, wins: 1174, losses: 826, wins_by_fire: 1174}
