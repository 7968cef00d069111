# yaml-language-server: $schema=../schemas/training.json
format: 1

# Four that start from nothing learn to hide, so they begin as copies of the veteran.
curriculum:
  - {until: 0.15, lessons: true}
opponents: {veteran: 4, self: 0.5, past: 0.5}
reward: {damage_dealt: 2, damage_taken: -1, height_gained: 0.5, draw: -1}
season_steps: 2000000
ppo: {learning_rate: 0.008, ent_coef: 0.003}
