format: 1
name: sample
first_seed: 7
games: 20
tracks:
  guns:
    - scenario: duel
      name: windy
      side: red
      opponents: [rookie, veteran]
      options:
        aircraft: [sniper, stunter]
        weather: {wind: 10}
        reward: {draw: -1}
        turn_limit: 30
        sky: star-frontiers
        damage: megatraveller
    - {scenario: air-power-duel, options: {per_side: 2, aircraft: {red: manta}, reward: sparse}}
  others:
    - {scenario: duel, options: {forces: {blue: [sniper, {aircraft: stunter, count: 2}]}}}
