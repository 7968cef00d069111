# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.25, lessons: true}

# The defenders' win is two fights away. Unless attacking pays well and soon, they learn to keep off.
reward: {damage_dealt: 4, damage_taken: -1, range_closed: 0.5}
season_steps: 2500000
exam_games: 600
ppo: {learning_rate: 0.006, batch_size: 8192, ent_coef: 0.001}
