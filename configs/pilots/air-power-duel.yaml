format: 1
command: aero train air-power-duel --seed 0 --steps 12000000
budget: {steps: 12000000}
seed: 0
steps: 11550720
rules_version: 1
recipe: f15da0cb3381cf0e
fights: ea34ac7c8f0e9e81
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1669, losses: 198, wins_by_fire: 1649}
