format: 1
command: aero train open-duel --seed 0 --steps 25000000 --init duel-ace
budget: {steps: 25000000}
seed: 0
steps: 25001984
rules_version: 1
recipe: f4ef1678810ce331
start: 18125cd2c4dd7c92
fights: 5ee40aa6845e38d3
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1681, losses: 206, wins_by_fire: 1430}
- {pilot: ace, opponent: veteran, split: test, games: 2000, wins: 1662, losses: 190, wins_by_fire: 1360}
