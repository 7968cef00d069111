format: 1
command: aero train storm --seed 0 --steps 8000000
budget: {steps: 8000000}
seed: 0
steps: 8028160
rules_version: 1
recipe: 821510961817f9a3
fights: 7debade9d1c8c10a
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1605, losses: 338, wins_by_fire: 1589}
