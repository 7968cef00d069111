# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.2, opponents: {veteran: 1, rookie: 1}}
opponents: {veteran: 4, self: 0.5, past: 0.5}
reward: {damage_dealt: 2, damage_taken: -2, height_gained: 0.5, range_closed: 0.5, draw: -1}
head_start: {pitch=level: 1.5, maneuver=straight: 1.5, special=none: 2, target=keep: 2}
season_steps: 2000000
