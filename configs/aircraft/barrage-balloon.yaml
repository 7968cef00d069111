format: 1
name: Barrage Balloon
description: A tethered balloon that trails cables down to the ground.
body: barrage balloon
balloon: {cells: 8, gas: helium, tether: 10}
