format: 1
algorithm: maskable-ppo
network: [32, 16]
opponents: {veteran: 3, rookie: 1}
reward: {draw: -0.5}
ppo: {num_envs: 64, learning_rate: 0.001}
