# yaml-language-server: $schema=../schemas/scenario.json
format: 1
name: landing
description: Bring a Stunter down on a short runway, alone, and stop it there.

sides:
  - {name: blue, aircraft: stunter, pilot_skill: 2}
turn_limit: 45

arena: {radius: 150, ceiling: 40}
runway: {length: 100, width: 8}
start: {speed: 100, distance: [60, 100], altitude: [5, 10], angle_off: [0, 30], offset: 20}

reward: {approach: 1.0}
