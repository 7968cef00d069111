format: 1
command: aero train landing --seed 0 --steps 10000000
budget: {steps: 10000000}
seed: 0
steps: 8126464
rules_version: 1
recipe: c3d947cf7bcf2a83
fights: 138d951300e89373
results:
- {pilot: ace, opponent: null, games: 2000, wins: 2000, losses: 0, wins_by_fire: 0}
- {pilot: veteran, opponent: null, games: 2000, wins: 2000, losses: 0, wins_by_fire: 0}
