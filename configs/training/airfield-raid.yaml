# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.2, lessons: true}
reward: {objective: 2, damage_taken: -1}
ppo: {learning_rate: 0.005, gamma: 0.995, ent_coef: 0.001}
season_steps: 2000000
