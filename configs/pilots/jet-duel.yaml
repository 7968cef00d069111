format: 1
command: aero train jet-duel --seed 0 --steps 20000000
budget: {steps: 20000000}
seed: 0
steps: 19890176
rules_version: 1
recipe: 98f59684e9368dd2
fights: 396c05cd1eae2ea3
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1748, losses: 236, wins_by_fire: 1677}
