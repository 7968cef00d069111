# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.2, opponents: {veteran: 1, rookie: 1}}
opponents: {veteran: 4, self: 0.5, past: 0.5}
reward: {damage_dealt: 3, damage_taken: -1, range_closed: 0.5, draw: -1}

# At speed the sharpest turns throw a jetcopter out of control.
head_start:
  action=none: 1
  action=fire: 1
  action=left_67: -1
  action=right_67: -1
  action=left_90: -1
  action=right_90: -1
  action=left_112: -3
  action=right_112: -3
  action=left_135: -3
  action=right_135: -3
