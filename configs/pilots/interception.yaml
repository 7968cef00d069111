format: 1
command: aero train interception --seed 0 --steps 10000000
budget: {steps: 10000000}
seed: 0
steps: 8110592
rules_version: 1
recipe: 54ff3a2a2db74fad
fights: 5cb9dbd54282f02c
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1364, losses: 458, wins_by_fire: 1186}
