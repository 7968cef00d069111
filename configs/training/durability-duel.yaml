# yaml-language-server: $schema=../schemas/training.json
format: 1

# One hit may decide a fight, so rewards are noisy. With no price on draws, a pilot keeps away.
curriculum:
  - {until: 0.05, opponents: {veteran: 1, rookie: 1}}
reward: {damage_dealt: 2, damage_taken: -2, height_gained: 1, draw: -0.5}
head_start: {pitch=level: 1.5, maneuver=straight: 1.5, called_shot=none: 2, crew=carry_on: 4}
exam_games: 1000
season_steps: 2000000
ppo: {batch_size: 8192, gamma: 0.995, ent_coef: 0.006}
