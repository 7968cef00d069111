# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.08, lessons: true}
opponents: {veteran: 4, self: 0.5, past: 0.5}
reward: {damage_dealt: 3, damage_taken: -1, range_closed: 0.2, draw: -1}
season_steps: 2000000
ppo: {gamma: 0.995, ent_coef: 0.004}
