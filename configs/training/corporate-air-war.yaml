# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.25, lessons: true}
reward: {damage_dealt: 3, damage_taken: -1.5}
season_steps: 2500000

# The defenders mostly lose, so with any discount they would learn to put that off.
ppo: {learning_rate: 0.006, gamma: 1, ent_coef: 0.001}
