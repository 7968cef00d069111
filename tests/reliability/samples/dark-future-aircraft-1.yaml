format: 1
flight_model: dark-future
name: Wasp
description: A nimble scout, with a laser and little armour.
size: small
weapons:
  - {name: combat laser, mount: nose}
  - {name: machine gun, mount: side}
