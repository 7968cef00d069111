# yaml-language-server: $schema=../schemas/training.json
format: 1

# For a pilot that already duels well. Its moves must be hard to foresee, and its self-play must
# stray into many kinds of fight, or a pilot that is trained against it finds one that it never saw.
temperature: 1
opponents:
  veteran: 2
  self: 1.5
  past: 1
  sparring/duel-exploiter-1.safetensors: 0.7
reward: {damage_dealt: 2, damage_taken: -2}
exam_games: 400
ppo: {batch_size: 8192, gamma: 0.995, ent_coef: 0.03, final_ent_coef: 0.005}
