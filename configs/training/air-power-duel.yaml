# yaml-language-server: $schema=../schemas/training.json
format: 1
curriculum:
  - {until: 0.2, opponents: {veteran: 1, rookie: 1}}
opponents: {veteran: 4, self: 0.5, past: 0.5}

# A turn counts only while each FP names it, so a pilot that tries everything evenly never comes
# round to the enemy, and learns to run away.
reward: {damage_dealt: 3, damage_taken: -0.5, range_closed: 0.5, approach: 0.3, draw: -1.5}
head_start:
  flight=level: 3
  power=afterburner: 3
  brakes=closed: 2
  move=forward: 2
  maneuver=straight: 3
  maneuver=ht_left: 3
  maneuver=ht_right: 3
  maneuver=bt_left: 3
  maneuver=bt_right: 3
  facing=when_ready: 2
  fire=at_fair_odds: 3
ppo: {num_envs: 512, gamma: 0.98, ent_coef: 0.003}
