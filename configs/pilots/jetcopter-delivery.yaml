format: 1
command: aero train jetcopter-delivery --seed 0 --steps 10000000
budget: {steps: 10000000}
seed: 0
steps: 6094848
rules_version: 1
recipe: a4b7034a7f9bb512
fights: aacb03055b34c274
results:
- {pilot: ace, opponent: null, games: 2000, wins: 1998, losses: 2, wins_by_fire: 0}
- {pilot: veteran, opponent: null, games: 2000, wins: 2000, losses: 0, wins_by_fire: 0}
