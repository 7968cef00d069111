format: 1
command: aero train duel --seed 0 --steps 200000000 --recipe duel-polishing --init configs/training/sparring/duel-finished.safetensors
budget: {steps: 200000000}
seed: 0
steps: 200015872
rules_version: 1
recipe: 1a249ce619b5cbea
start: 18125cd2c4dd7c92
fights: c4a13ed4b8f4fd79
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1867, losses: 117, wins_by_fire: 1861}
