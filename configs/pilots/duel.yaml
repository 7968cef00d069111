format: 1
command: aero train duel --seed 0 --steps 50000000 --recipe duel-ace --init configs/training/sparring/duel-hardened.safetensors
budget: {steps: 50000000}
seed: 0
steps: 50003968
rules_version: 1
recipe: b6982b8995909d69
fights: aaaa0e581a6cf9bf
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1930, losses: 63, wins_by_fire: 1926}
