format: 1
name: sample
description: A worn pair raid a depot at night, in wind and among hills.
sides:
  - name: raiders
    aircraft: harrow
    crew: {small_plane_pilot: 2, gunner: 1}
    wear: {left: {left wing: 5}, wings_damaged: 1}
    maintained: false
    also: [{aircraft: killerhawk, at: [-6, 6], vital: true}]
    enters: {at: [0, -40], heading: 0, short_by: [0, 10], altitude: [20, 30]}
    needs: in order
    goals: [{destroy: 1/2, of: depot}, {reach: {at: [0, 60], radius: 10, below: 40}}]
  - name: guards
    aircraft: flak-pit
    at: [10, 10]
    also: [{aircraft: stunter, starts: parked}]
    enters: {}
turn_limit: 40
turn_limit_winner: guards
structures: [{name: depot, at: [-20, 5], points: 30}]
runway: {length: 60, width: 5}
weather: {wind: 15, clouds: 2, rain: rain, night: true}
sky: {wind: false, obstacles: [{kind: hill, east: [250, 300], north: [0, 90], height: 40}]}
damage: aeroduel
reward: {objective: 0.5}
