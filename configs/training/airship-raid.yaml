# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.2, opponents: {veteran: 1, rookie: 1}}
opponents: {veteran: 4, self: 0.5, past: 0.5}

# Unless damage pays well and costs little, raiders learn to hide.
reward: {damage_dealt: 3, damage_taken: -0.3, range_closed: 0.5, draw: -1}
head_start:
  {pitch=level: 2.5, maneuver=straight: 2.5, fire=at_wing: 2, special=none: 2, target=keep: 6}
season_steps: 2000000
