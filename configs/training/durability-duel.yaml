# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.2, opponents: {veteran: 1, rookie: 1}}
opponents: {veteran: 4, self: 0.5, past: 0.5}
reward: {damage_dealt: 3, damage_taken: -1, height_gained: 1, range_closed: 0.5, draw: -1}

# A called shot at long odds wastes the turn's fire.
head_start: {pitch=level: 1.5, maneuver=straight: 1.5, called_shot=none: 2, crew=carry_on: 4}
