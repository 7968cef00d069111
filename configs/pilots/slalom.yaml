format: 1
command: aero train slalom --seed 0 --steps 5000000
budget: {steps: 5000000}
seed: 0
steps: 4063232
rules_version: 1
recipe: c6111af213411ebe
fights: cf7f14542f876697
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1760, losses: 200, wins_by_fire: 0}
