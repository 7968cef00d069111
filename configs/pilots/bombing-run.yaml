format: 1
command: aero train bombing-run --seed 0 --steps 4000000
budget: {steps: 4000000}
seed: 0
steps: 3859072
rules_version: 1
recipe: 2bf14de33c0251b5
fights: 267e9b4de90ddc3e
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1188, losses: 812, wins_by_fire: 788}
