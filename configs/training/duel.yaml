format: 1
algorithm: maskable-ppo
network: [64, 64]
opponents: {veteran: 1}
