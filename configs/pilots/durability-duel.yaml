format: 1
command: aero train durability-duel --seed 0 --steps 20000000 --init configs/training/sparring/duel-seasoned.safetensors
budget: {steps: 20000000}
seed: 0
steps: 17268736
rules_version: 1
recipe: f0bff1d1faa8a1f8
start: 0d168467a5767299
fights: bbece3276bb5ceeb
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 808, losses: 675, wins_by_fire: 779}
