# yaml-language-server: $schema=../schemas/training.json
format: 1
reward: {approach: 3, draw: -1}
head_start: {pitch=level: 1.5, maneuver=straight: 4, special=none: 2}
exam_games: 2000
season_steps: 2000000
