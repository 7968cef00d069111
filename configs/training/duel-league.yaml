# yaml-language-server: $schema=../schemas/training.json
format: 1

# The first stage of the duel's ace: the recipe `duel`, with more self-play, for a long budget.
curriculum:
  - {until: 0.05, opponents: {veteran: 1, rookie: 1}}
opponents: {veteran: 2, self: 1, past: 1.5}

reward: {damage_dealt: 3, damage_taken: -1, height_gained: 1, range_closed: 0.5, draw: -1}
head_start: {pitch=level: 1.5, maneuver=straight: 1.5}
exam_games: 400
ppo: {batch_size: 8192, ent_coef: 0.006}
