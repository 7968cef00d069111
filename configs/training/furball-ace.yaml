# yaml-language-server: $schema=../schemas/training.json
format: 1

# For a pilot that already duels well.
opponents: {veteran: 3, self: 1, past: 1}
reward: {damage_dealt: 2, damage_taken: -2, draw: -0.5}
season_steps: 2000000
exam_games: 100
ppo: {batch_size: 8192, learning_rate: 0.008, gamma: 0.995, ent_coef: 0.002}
