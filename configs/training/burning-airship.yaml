# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.2, opponents: {veteran: 1, rookie: 1}}
opponents: {veteran: 4, self: 0.5, past: 0.5}

# A hit on the envelope is a tiny share of it. Unless hits pay well and cost little, raiders hide.
reward: {damage_dealt: 10, damage_taken: 0, range_closed: 2, draw: -0.5}

# Left to chance, a new crew jumps at the first spark.
head_start:
  pitch=level: 2.5
  maneuver=straight: 2
  fire=at_fair_odds: 2
  called_shot=none: 3
  crew=fight_fire: 2
  crew=bail_out: -6
