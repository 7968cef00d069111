format: 1
name: Mule
description: A troop helicopter with nose and door guns. It is not from the rulebook.
body: standard helicopter
power: small aircraft plant
passengers: 8
weapons: [{weapon: machine gun, at: front}, {weapon: machine gun, at: left}, {weapon: machine gun, at: right}]
armour: {type: metal, front: 3, back: 2, right: 2, left: 2, under: 2}
