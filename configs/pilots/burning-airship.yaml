format: 1
command: aero train burning-airship --seed 0 --steps 8000000
budget: {steps: 8000000}
seed: 0
steps: 8028160
rules_version: 1
recipe: 1fa3ec4a149e1a31
fights: 94b487d937dbd0b2
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1257, losses: 401, wins_by_fire: 1088}
