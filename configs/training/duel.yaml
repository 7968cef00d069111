# yaml-language-server: $schema=../schemas/training.json
format: 1
algorithm: maskable-ppo
network: [64, 64]

# The rookie can be beaten early, which teaches that attacking pays.
opponents: {veteran: 0.5, rookie: 0.3, self: 0.2}
self_play_steps: 500000

# Without a price on draws, a new pilot learns only to run away.
reward: {damage_dealt: 3, damage_taken: -1, height_gained: 1, range_closed: 0.5, draw: -1}
head_start: {pitch=level: 1.5, maneuver=straight: 1.5}
