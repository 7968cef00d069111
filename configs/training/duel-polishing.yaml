# yaml-language-server: $schema=../schemas/training.json
format: 1

# The last stage of the duel's ace: more of duel-finishing, with the exploiter that followed it.
temperature: 1
opponents:
  veteran: 4
  self: 2.5
  past: 1
  sparring/duel-exploiter-2.safetensors: 0.3
  sparring/duel-exploiter-3.safetensors: 0.5
  sparring/duel-exploiter-4.safetensors: 1.2
reward: {damage_dealt: 2, damage_taken: -2}
exam_games: 1000
ppo: {batch_size: 8192, gamma: 0.995, ent_coef: 0.02, final_ent_coef: 0.003}
