format: 1
command: aero train civilian-action --seed 0 --steps 10000000
budget: {steps: 10000000}
seed: 0
steps: 10020480
rules_version: 1
recipe: 0ec7d2652dfa741a
fights: bc7700a1ac08f6ec
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1641, losses: 332, wins_by_fire: 1602}
