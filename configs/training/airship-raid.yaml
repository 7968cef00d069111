# yaml-language-server: $schema=../schemas/training.json
format: 1
opponents: {veteran: 0.2, rookie: 0.8}
every_seat: true

# The envelope is a small share of the airship, so damage must pay well, or raiders learn to hide.
reward: {damage_dealt: 10, damage_taken: -0.5, range_closed: 1, draw: -1}
head_start:
  {pitch=level: 2.5, maneuver=straight: 2.5, fire=at_wing: 2, special=none: 2, target=keep: 4}
