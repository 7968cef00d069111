format: 1
command: aero train open-duel --seed 0 --steps 25000000 --init duel-ace
budget: {steps: 25000000}
seed: 0
steps: 17760256
rules_version: 1
recipe: f4ef1678810ce331
start: 5b08f793b8d85ef0
fights: 9d0633e4a2f0c7a2
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1650, losses: 199, wins_by_fire: 1343}
- {pilot: ace, opponent: veteran, split: test, games: 2000, wins: 1645, losses: 192, wins_by_fire: 1320}
