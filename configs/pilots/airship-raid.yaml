format: 1
command: aero train airship-raid --seed 0 --steps 8000000
budget: {steps: 8000000}
seed: 0
steps: 7700480
rules_version: 1
recipe: d3dff9a0a0a1beba
fights: 0df9135fb458b318
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1847, losses: 101, wins_by_fire: 1609}
