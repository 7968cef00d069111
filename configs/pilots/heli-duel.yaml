format: 1
command: aero train heli-duel --seed 0 --steps 6000000
budget: {steps: 6000000}
seed: 0
steps: 5275648
rules_version: 1
recipe: 821510961817f9a3
fights: 71c66d31d09c1723
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1953, losses: 45, wins_by_fire: 1939}
