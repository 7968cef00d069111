# yaml-language-server: $schema=../schemas/training.json
format: 1

# The last stage of the duel's ace, after duel-hardening. It must beat the veteran too, whose share
# is large because the league gives few fights to an opponent that it mostly beats.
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
