format: 1
command: aero train duel --seed 0 --steps 120000000 --recipe duel-finishing --init configs/training/sparring/duel-seasoned.safetensors
budget: {steps: 120000000}
seed: 0
steps: 120029184
rules_version: 1
recipe: 90654906ec316cf6
start: 0d168467a5767299
fights: 1e5cf60fe095f4f1
results:
- {pilot: ace, opponent: veteran, games: 2000, wins: 1909, losses: 84, wins_by_fire: 1902}
