format: 1
command: aero train corporate-air-war --seed 0 --steps 20000000
budget: {steps: 20000000}
seed: 0
steps: 15079680
rules_version: 1
recipe: 3a4f8be5e3ef7c6c
fights: 5b4182625cf05eab
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 852, losses: 1145, wins_by_fire: 396}
