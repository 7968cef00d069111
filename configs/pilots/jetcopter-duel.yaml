format: 1
command: aero train jetcopter-duel --seed 0 --steps 8000000
budget: {steps: 8000000}
seed: 0
steps: 8028160
rules_version: 1
recipe: 4b8bf6fe9945b2fd
fights: fc4bd202a3168009
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1631, losses: 179, wins_by_fire: 1631}
