# yaml-language-server: $schema=../schemas/training.json
format: 1

# For a pilot that already flies the interception well.
reward: {damage_dealt: 2, damage_taken: -0.5}
season_steps: 2000000
ppo: {learning_rate: 0.006, ent_coef: 0.002}
