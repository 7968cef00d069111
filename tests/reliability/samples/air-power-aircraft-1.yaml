format: 1
flight_model: air-power
name: Saker
description: A swept-wing day fighter with an afterburner, good at everything and best at nothing.

military_accel: 1.5
afterburner_accel: 2.5
speedbrake_fps: 1
cruise_speed: 4.5
climb_speed: 3.5
ceiling: 50
turn_drag: {EZ: 0, TT: 0.5, HT: 1, BT: 2, ET: 3.5}
lag_or_displacement_roll_decel: 1
vertical_roll_decel: 0.5
bands:
  LO: {min: 1.5, max: 6.5, dive: 7.5, ccc: 2, afterburner_ccc: 4}
  ML: {min: 1.5, max: 6.5, dive: 7.5, ccc: 1.5, afterburner_ccc: 3.5}
  MH: {min: 2, max: 6.5, dive: 7.5, ccc: 1, afterburner_ccc: 2.5}
  HI: {min: 2.5, max: 6.5, dive: 7.5, ccc: 1, afterburner_ccc: 2}
  VH: {min: 3, max: 6, dive: 7, ccc: 0.5, afterburner_ccc: 1}
  EH: {min: 3.5, max: 6, dive: 7, ccc: 0.5, afterburner_ccc: 0.5}

gun: {to_hit: [7, 5, 3], attack_rating: 5, shots: 7, sight: {HT: 1, BT: 2}}
