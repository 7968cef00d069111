format: 1
command: aero train corporate-air-war --seed 0 --steps 24000000
budget: {steps: 24000000}
seed: 0
steps: 13545600
rules_version: 1
recipe: ec98147410c9b6db
fights: fe5ebcd05a366a6c
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1144, losses: 853, wins_by_fire: 942}
