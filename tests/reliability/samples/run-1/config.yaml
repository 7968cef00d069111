format: 1
source: duel
seed: 0
budget:
  steps: 128
  minutes:
init:
command: aero train duel --seed 0 --steps 128 --recipe tiny.yaml
recipe:
  format: 1
  algorithm: maskable-ppo
  actions: multi
  network:
  - 2
  activation: relu
  temperature: 0.0
  curriculum: []
  opponents:
    rookie: 1.0
    past: 1.0
  reward: {}
  shaping_until: 1.0
  head_start: {}
  season_steps: 64
  exam_games: 2
  threads: 1
  ppo:
    num_envs: 4
    learning_rate: 0.012
    n_steps: 16
    batch_size: 4096
    n_epochs: 1
    gamma: 0.99
    gae_lambda: 0.9
    clip_range: 0.2
    ent_coef: 0.004
    final_ent_coef: 0.0
    vf_coef: 0.5
  dqn:
    num_envs: 64
    learning_rate: 0.0005
    buffer_size: 500000
    learning_starts: 10000
    batch_size: 512
    gamma: 0.99
    n_steps: 5
    train_freq: 2
    target_update_interval: 20000
    exploration_fraction: 0.2
    exploration_final_eps: 0.02
pilots:
  rookie: rookie
scenario:
  format: 1
  name: duel
  description: Two Killerhawks, guns only, from mirrored starts.
  flight_model: aeroduel
  damage: aeroduel
  sides:
  - name: blue
    aircraft: killerhawk
    count: 1
    enters:
    goals: []
    needs: all
    pilot_skill: 2
    gunner_skill: 2
    crew: []
    bombs: []
    wear:
    maintained: true
    vital: false
    starts: flying
    speed:
    altitude:
    at:
    also: []
    force:
      kinds:
      bodies:
      weapons:
      mounts:
      computers:
      armour:
      most_armour:
      passengers: 0
      must_have: []
      dollars:
      skill_points:
      most_in_a_skill:
      count:
      roles: []
  - name: red
    aircraft: killerhawk
    count: 1
    enters:
    goals: []
    needs: all
    pilot_skill: 2
    gunner_skill: 2
    crew: []
    bombs: []
    wear:
    maintained: true
    vital: false
    starts: flying
    speed:
    altitude:
    at:
    also: []
    force:
      kinds:
      bodies:
      weapons:
      mounts:
      computers:
      armour:
      most_armour:
      passengers: 0
      must_have: []
      dollars:
      skill_points:
      most_in_a_skill:
      count:
      roles: []
  opponent: veteran
  turn_limit: 90
  reward:
    damage_dealt: 1.0
    damage_taken: -1.0
    height_gained: 0.0
    range_closed: 0.0
    approach: 0.0
    objective: 0.0
    waypoint_closed: 0.0
    draw: 0.0
    illegal_order: 0.0
  turn_limit_winner:
  reflex_roll: false
  pool:
    size: 256
    budget:
    split: train
  observe_designs: false
  arena:
    radius: 90.0
    ceiling: 100.0
    floor: 0.0
  start:
    speed: 100
    distance:
    - 50.0
    - 90.0
    altitude:
    - 30.0
    - 50.0
    angle_off:
    - 0.0
    - 120.0
    spacing: 8.0
    offset: 0.0
  weather:
    wind: 0
    wind_from: 270
    drafts: none
    clouds: 0
    cloud_radius:
    - 10.0
    - 20.0
    rain: none
    night: false
  sky:
  runway:
  highway:
  structures: []
  malfunctions: false
  sequel:
rules_version: 1
libraries:
  aero-env: 0.1.0
  stable-baselines3: 2.9.2
  sb3-contrib: 2.9.2
  torch: 2.13.0+cpu
  numpy: 2.4.6
