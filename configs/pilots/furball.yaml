format: 1
command: aero train furball --seed 0 --steps 16000000 --recipe furball-ace --init duel-ace
budget: {steps: 16000000}
seed: 0
steps: 6094848
rules_version: 1
recipe: 44ee7ae97d3b145c
start: 18125cd2c4dd7c92
fights: 6150bce7104ac234
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1900, losses: 49, wins_by_fire: 1872}
