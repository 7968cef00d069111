# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.15, lessons: true}

# The defenders mostly lose, so any price on damage would teach them to keep away.
reward: {damage_dealt: 2, damage_taken: 0}
season_steps: 2000000
ppo: {learning_rate: 0.008, ent_coef: 0.001}
