# yaml-language-server: $schema=../schemas/training.json
format: 1

# After duel-ace, with the exploiter of that stage's pilot as well.
temperature: 1
opponents:
  veteran: 4
  self: 1.5
  past: 1
  sparring/duel-exploiter-2.safetensors: 0.7
  sparring/duel-exploiter-3.safetensors: 2
reward: {damage_dealt: 2, damage_taken: -2}
exam_games: 600
ppo: {batch_size: 8192, gamma: 0.995, ent_coef: 0.015, final_ent_coef: 0.002}
