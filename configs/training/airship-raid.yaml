# yaml-language-server: $schema=../schemas/training.json
format: 1
opponents: {veteran: 0.2, rookie: 0.8}
every_seat: true

# Unless damage pays well and costs little, raiders learn to hide.
reward: {damage_dealt: 3, damage_taken: -0.3, range_closed: 0.5, draw: -1}
head_start:
  {pitch=level: 2.5, maneuver=straight: 2.5, fire=at_wing: 2, special=none: 2, target=keep: 6}
