format: 1
command: aero train ground-attack --seed 0 --steps 4000000
budget: {steps: 4000000}
seed: 0
steps: 4030464
rules_version: 1
recipe: 2199f09c98144f4a
fights: 7cc6d26dd7010b51
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1702, losses: 298, wins_by_fire: 1700}
- {pilot: veteran, opponent: veteran, games: 2000, wins: 877, losses: 1123, wins_by_fire: 877}
