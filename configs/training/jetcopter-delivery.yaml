# yaml-language-server: $schema=../schemas/training.json
format: 1
reward: {approach: 10, draw: -1}

# At speed the sharpest turns throw a jetcopter out of control.
head_start:
  action=none: 1
  action=left_67: -1
  action=right_67: -1
  action=left_90: -1
  action=right_90: -1
  action=left_112: -3
  action=right_112: -3
  action=left_135: -3
  action=right_135: -3
exam_games: 2000
season_steps: 2000000
