# yaml-language-server: $schema=../schemas/training.json
format: 1

# The stage of the duel's ace between duel-hardening and duel-finishing. The veteran's share is large
# because the league gives few fights to an opponent that the learner mostly beats.
temperature: 1
opponents:
  veteran: 8
  self: 1.5
  past: 1
  sparring/duel-exploiter-1.safetensors: 0.5
  sparring/duel-exploiter-2.safetensors: 1.5
reward: {damage_dealt: 2, damage_taken: -2}
exam_games: 1000
ppo: {batch_size: 8192, gamma: 0.995, ent_coef: 0.015}
