format: 1
command: aero train canyon --seed 0 --steps 12000000
budget: {steps: 12000000}
seed: 0
steps: 12025856
rules_version: 1
recipe: 13f11044d4c6b362
fights: c70a64ad90ddf19e
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1550, losses: 402, wins_by_fire: 1530}
