format: 1
command: aero train furball --seed 0 --steps 16000000 --recipe furball-ace --init duel-ace
budget: {steps: 16000000}
seed: 0
steps: 16023552
rules_version: 1
recipe: 44ee7ae97d3b145c
start: 5b08f793b8d85ef0
fights: b81290ece87765b2
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1818, losses: 125, wins_by_fire: 1798}
