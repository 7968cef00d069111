"""Each construction rule, broken by a small change to a legal design."""

import pytest
from hangar.workshop import BASES, problems
from ruamel.yaml import YAML

# Base design | changes | part of the message
BROKEN = """
micro | cargo: 5000 | can carry 6,000 lb in all
micro | passengers: 6 | 15 spaces of parts in the body, which holds 14
micro | weapons: {weapon: VMG, at: wings, count: 2} | 4 spaces of weapons in each wing
freighter | accessories: {accessory: winch, count: 23} | in the body, which holds 40
freighter | weapons: {weapon: MG, at: back, count: 4, magazines: 7} | cargo space, which holds 30
freighter | passengers: 53 | with its cargo space, which holds 70
micro | power: [] | it needs an engine
micro | power: small car plant, cargo: 500 | it has 800 power factors, and 1,951 lb takes 976
plane | power: mini gas engine, wings: heavy lift, cargo: 15000 | is not above its stall speed
micro | crew: [gunner, pilot] | the crew is one pilot
micro | crew: {role: pilot, count: 2} | the crew is one pilot
plane | mounts: cupola | needs a gunner
micro | crew: {role: pilot, equipment: [gee suit, body armor]} | cannot be combined with gee suit
micro | accessories: {accessory: ITA, count: 2} | only once
jet | accessories: streamlining | cannot have streamlining
micro | accessories: TFR | without radar altimeter
micro | mounts: {mount: turret, accessories: radar} | cannot go in a mount
micro | accessories: {accessory: dive brakes, at: wings} | cannot go in the wings
airship | accessories: {accessory: winch, at: envelope top} | only solar panels
micro | accessories: {accessory: foils, count: 2} | 2 pairs of maneuver foils, and the limit is 1
helicopter | accessories: {accessory: skid stretcher, count: 3} | 3 skid stretchers
airship | accessories: {accessory: microplane harness, count: 3} | 3 microplane harnesses
airship | accessories: [microplane harness, winch] | two winches
micro | body: small microplane, accessories: solar panel | can mount a turret
helicopter | wings: swept | does not apply to a standard helicopter
jet | extra_wings: 1 | does not apply
micro | rotor: {armour: 1} | does not apply
micro | envelope: rigid | does not apply
micro | balloon: 2 | does not apply
jet | propellers: front | does not apply
airship | gear: solid | does not apply
emplacement | armour: {front: 1} | does not apply
emplacement | body: parachute, passengers: 1 | does not apply
freighter | conversion: autogyro | cannot be made into an autogyro
plane | conversion: glider | cannot be made into a glider
car | conversion: carplane | cannot be made into a carplane
pickup | conversion: grasshopper | cannot be made into a grasshopper
micro | wings: [swept, swept] | listed twice
micro | wings: [swept, heavy lift] | swept and heavy lift cannot be combined
jet | wings: STOL | cannot be made STOL
micro | wings: forward-swept | need maneuver foils
micro | wings: forward-swept, extra_wings: 1 | with an extra wing
helicopter | rotor: {extra_blades: 4} | 4 extra blades
helicopter | rotor: {extra_tail_blades: 4} | 4 extra blades
helicopter | rotor: {armour: 11} | 11 points
helicopter | rotor: {tail_armour: 11} | 11 points
autogyro | rotor: {tail_armour: 1} | no tail rotor
grasshopper | rotor: {extra_blades: 1} | cannot have extra blades
balloon | balloon: 16 | 16 cells
balloon | balloon: 1 | can carry 125 lb
airship | envelope: non-rigid | nothing larger than a medium airship
airship | envelope: semi-rigid, accessories: streamlining | only a rigid airship
airship | envelope: {fans: 5} | in pairs
airship | envelope: {fans: 12} | 12 fans, and the limit is 11
airship | envelope: {fan_armour: 11} | 11 points
airship | envelope: {armour: 21} | 21 points, and the limit is 20
micro | gear: {wheelguards: 11} | 11 points
helicopter | gear: {wheelguards: 1} | no wheels to guard
micro | gear: {pontoons: true, retracts_into: wings} | cannot be retracted
grasshopper | gear: {retracts_into: fuselage} | cannot have retractable gear
jet | gear: {tailwheel: true} | tailwheel
plane | gear: {off_road: true} | under 5,000 lb
glider | power: medium car plant, propellers: front | needs retractable gear
micro | armour: {metal: plastic} | not a metal
freighter | armour: {top: [1, 2, 3]} | 3 values, for a side with 2 armour locations
micro | armour: {type: metal, front: 1/2} | 'type' names the plastic
micro | armour: {wings: 1} | wings can be armoured
plane | armour: {wings: 41} | 40 points of plastic
plane | armour: {wings: 9/0} | 8 of metal
micro | accessories: foils, armour: {foils: 11} | 11 points
micro | armour: {foils: 1} | no maneuver foils
plane | power: thundercat | takes aircraft or jet engines
micro | power: mini aircraft plant | takes car or jet engines
helicopter | power: small airship plant | takes aircraft engines
grasshopper | power: standard aircraft plant | a grasshopper takes the mini
micro | power: {engine: sport plant, at: wings} | only a jet has a size
micro | power: {engine: small car plant, count: 2} | only jets can be combined
micro | power: {engine: sport plant, options: [PCs, PCs]} | listed twice
jet | power: {engine: standard jet, size: 9, options: afterburner} | cannot have afterburner
jet | power: {engine: HP jet, size: 4, at: wings} | only an airplane can have jets on its wings
jet | power: {engine: HP jet, size: 6, at: tail pods} | its pods hold 5
plane | power: {engine: HP jet, size: 4, at: wings, options: VT} | with engines on the wings
jet | power: {engine: HP jet, size: 3, options: VT} | acceleration of 20
jet | power: [{engine: HP jet, size: 3}, {engine: HP jet, size: 4}] | must match
glider | propellers: front | propellers need a power plant
micro | propellers: [] | at least 1 propeller
freighter | propellers: front | at least 2 propellers
freighter | propellers: [], power: {engine: HP jet, size: 9} | at least 2 jets
micro | propellers: [front, back, wings] | 4 propellers, and the limit is 3
micro | propellers: {at: back, armour: 11} | 11 points
carplane | propellers: top pod | at the front or back
micro | propellers: {at: front, facing: back} | faces front
micro | propellers: {at: back, tilt_rotor: true} | tilt-rotors go on the wings
freighter | propellers: {at: wings, tilt_rotor: true} | too large for tilt-rotors
helicopter | fuel: {gallons: 5, at: wings} | has no wing spaces
jet | fuel: [] | needs a tank
micro | fuel: 5 | no engine that burns fuel
jet | fuel: {gallons: 300, at: belly} | a belly tank holds 150
jet | fuel: {gallons: 150, at: belly, count: 2} | 2 belly tanks
jet | fuel: {gallons: 5, ejector: true} | only a drop tank
helicopter | weapons: {weapon: MG, at: top} | no place for weapons at 'top'
micro | weapons: {weapon: MG, facing: back} | have a facing
micro | weapons: {weapon: MG, at: top, section: 2} | 2 sections from the nose
micro | weapons: [{weapon: MG, at: wings, count: 3}, MG] | 7 spaces of weapons face the front
micro | weapons: HAC | a microplane cannot carry
micro | weapons: {weapon: AC, at: wings} | recoils too hard for a microplane
plane | weapons: {weapon: TG, at: left} | a tank gun goes in the fuselage
plane | weapons: {weapon: HAC, at: wings} | a heavy autocannon goes in the fuselage
airship | weapons: {weapon: ATG, at: envelope left} | too hard for an envelope
helicopter | weapons: {weapon: RL, at: rotor hub} | a rotor hub takes
helicopter | weapons: {weapon: MG, at: rotor hub, count: 2} | 2 weapons in the rotor hub
car | weapons: AAM | a ground unit cannot use
car | weapons: GC | needs an AA mount
micro | weapons: B10 | bombs go at 'under'
micro | wings: flying wing, weapons: MG | universal turrets
jet | weapons: laser | a laser needs
micro | weapons: chaff discharger | the limit is 0
micro | weapons: {weapon: chaff discharger, at: wings, count: 3} | 3 dischargers
micro | weapons: {weapon: MG, options: [HD, HD]} | listed twice
micro | weapons: {weapon: MG, options: HEAT} | not made for the machine gun
micro | weapons: {weapon: RR, options: [HEAT, HESH]} | choose one of HEAT or HESH
micro | weapons: {weapon: RL, options: laser-guided}, accessories: LGL | laser guidance needs
micro | weapons: [{weapon: RL, options: laser-guided}, TL] | laser guidance needs
micro | weapons: {weapon: laser, magazines: 1} | takes no magazine
micro | weapons: {weapon: MG, link: guns} | no other weapon has the link 'guns'
micro | mounts: [pod, bomb rack] | 2 mounts on each wing, where a large microplane takes 1
helicopter | mounts: turret | 1 mount on the top, where a standard helicopter takes none
jet | mounts: pod, fuel: {gallons: 5, at: wing pods} | 2 mounts on each wing
airship | weapons: {weapon: MG, at: envelope top, count: 3} | 3 mounts on the envelope top
plane | mounts: [wing tip, wing tip] | 2 mounts on each wing tip
plane | mounts: {mount: cupola, size: 2} | holds 3 or 4 spaces
micro | mounts: {mount: turret, weapons: AC} | takes one of 2 spaces at most
micro | mounts: {mount: turret, size: 1, weapons: VMG} | 2 spaces of weapons in the turret
jet | mounts: {mount: pod, at: under, size: 5} | goes on the wings
micro | mounts: {mount: bomb rack, at: top} | goes at 'wings' or 'under'
micro | mounts: {mount: pod, universal: true} | can be universal
micro | mounts: {mount: turret, ejector: true} | can have an ejector
micro | mounts: {mount: turret, armour: 1} | no armour of its own
micro | mounts: {mount: pod, armour: 11} | 11 points
micro | mounts: {mount: turret, section: 2} | 2 sections from the nose
micro | mounts: {mount: rocket pod, weapons: MG} | cannot hold the machine gun
plane | mounts: {mount: wing tip, weapons: [MG, HMG]} | must be alike
pickup | mounts: {mount: AA mount, weapons: [MG, HMG]} | matched pairs
carplane | mounts: {mount: turret, at: under} | but a pop-up turret
car | mounts: AA mount | bed of a pickup
car | mounts: fixed AA mount | goes on an emplacement
plane | mounts: [{mount: turret, at: under}, {mount: bomb rack, at: under}] | cannot share
"""


@pytest.mark.parametrize("base", BASES)
def test_the_base_designs_are_legal(base):
    assert problems(base) == []


@pytest.mark.parametrize("case", BROKEN.strip().splitlines())
def test_a_broken_rule_is_named(case):
    base, changes, message = case.split(" | ")
    found = problems(base, **YAML(typ="safe", pure=True).load(f"{{{changes}}}"))
    assert any(message in text for text in found), found
