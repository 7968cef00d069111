format: 1
command: aero train furball --seed 0 --steps 16000000 --recipe furball-ace --init duel-ace
budget: {steps: 16000000}
seed: 0
steps: 4063232
rules_version: 1
recipe: 44ee7ae97d3b145c
fights: 7f3182281cf7bf96
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1832, losses: 90, wins_by_fire: 1813}
