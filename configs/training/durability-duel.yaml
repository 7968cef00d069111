# yaml-language-server: $schema=../schemas/training.json
format: 1

# One hit may decide a fight, so rewards are noisy, and a price on draws would teach even trades.
curriculum:
  - {until: 0.05, lessons: true}
reward: {damage_dealt: 2, damage_taken: -2, height_gained: 1}
exam_games: 1000
season_steps: 2000000
ppo: {batch_size: 8192, gae_lambda: 0.8, ent_coef: 0.003}
