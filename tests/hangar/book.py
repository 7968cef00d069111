"""Figures from the rulebook's tables, in the order of the attributes named with each."""

PLANES = (
    "cost weight max_load spaces cargo_spaces wing_spaces wing_points handling_class",
    {
        "small microplane": (2500, 200, 3000, 7, 0, 1, 5, 4),
        "medium microplane": (3500, 350, 4500, 10, 0, 2, 8, 3),
        "large microplane": (5000, 550, 6000, 14, 0, 3, 10, 3),
        "cargo microplane": (6500, 600, 8500, 14, 8, 3, 12, 2),
        "large cargo microplane": (8000, 800, 10000, 20, 16, 4, 16, 1),
        "small airplane": (4000, 450, 6000, 10, 0, 2, 12, 3),
        "medium airplane": (6000, 700, 10000, 18, 0, 3, 16, 2),
        "large airplane": (9000, 2000, 16000, 26, 0, 6, 20, 1),
        "cargo airplane": (30000, 3000, 30000, 40, 30, 10, 30, 0),
        "large cargo airplane": (100000, 4500, 65000, 70, 30, 15, 40, 0),
        "small jet fighter": (150000, 5000, 25000, 25, 0, 7, 30, 3),
        "large jet fighter": (250000, 9000, 40000, 45, 0, 8, 35, 1),
    },
)
ARMOUR_PRICES = (
    "armour_cost armour_weight",
    {
        "small microplane": (11, 5),
        "medium microplane": (13, 6),
        "large microplane": (18, 9),
        "cargo microplane": (22, 11),
        "large cargo microplane": (30, 14),
        "small airplane": (14, 7),
        "medium airplane": (20, 10),
        "large airplane": (30, 14),
        "cargo airplane": (30, 14),
        "large cargo airplane": (30, 14),
        "small jet fighter": (30, 14),
        "large jet fighter": (30, 14),
        "one-man helicopter": (16, 8),
        "small helicopter": (20, 10),
        "standard helicopter": (30, 14),
        "transport helicopter": (35, 17),
        "micro airship": (14, 7),
        "small airship": (50, 25),
        "medium airship": (80, 40),
        "standard airship": (140, 70),
        "large airship": (200, 100),
        "transport airship": (240, 120),
        "super airship": (300, 150),
    },
)
HELICOPTERS = (
    "cost weight spaces cargo_spaces handling_class rotor_points tail_rotor_points turret pod",
    {
        "one-man helicopter": (10000, 500, 13, 0, 3, 3, 3, 1, 2),
        "small helicopter": (20000, 800, 19, 0, 2, 5, 3, 2, 3),
        "standard helicopter": (40000, 1200, 24, 6, 2, 6, 4, 3, 4),
        "transport helicopter": (80000, 2000, 24, 17, 1, 8, 4, 4, 4),
    },
)
AIRSHIPS = (
    "cost weight max_load spaces control_points fan_points envelope_points handling_class",
    {
        "micro airship": (10000, 2000, 12000, 20, 3, 3, 6, 2),
        "small airship": (20000, 3000, 20000, 40, 4, 5, 10, 2),
        "medium airship": (50000, 4500, 30000, 60, 8, 8, 16, 1),
        "standard airship": (100000, 8500, 50000, 110, 10, 10, 20, 1),
        "large airship": (150000, 12000, 75000, 150, 15, 16, 32, 1),
        "transport airship": (180000, 25000, 100000, 180, 20, 20, 40, 0),
        "super airship": (250000, 50000, 250000, 240, 25, 24, 50, 0),
    },
)
ENVELOPES = (
    "length diameter volume",
    {
        "micro airship": (17, 3, 120),
        "small airship": (20, 4, 250),
        "medium airship": (24, 5, 470),
        "standard airship": (29, 6, 820),
        "large airship": (32, 6, 905),
        "transport airship": (34, 7, 1310),
        "super airship": (50, 10, 3925),
    },
)
MOUNTS = (
    "turret pod mounts mounts",
    {
        "small microplane": (0, 1, 1, 1),
        "medium microplane": (2, 2, 1, 1),
        "large microplane": (2, 2, 1, 1),
        "cargo microplane": (3, 3, 1, 1),
        "large cargo microplane": (4, 4, 2, 2),
        "small airplane": (2, 2, 1, 1),
        "medium airplane": (3, 3, 1, 1),
        "large airplane": (3, 4, 2, 2),
        "cargo airplane": (4, 5, 2, 2),
        "large cargo airplane": (4, 5, 2, 2),
        "small jet fighter": (4, 5, 1, 1),
        "large jet fighter": (4, 5, 2, 2),
    },
)
AUTOGYROS = (
    "rotor_points",
    {
        "small microplane": (3,),
        "medium microplane": (4,),
        "large microplane": (5,),
        "cargo microplane": (6,),
        "large cargo microplane": (6,),
        "small airplane": (4,),
        "medium airplane": (6,),
        "large airplane": (7,),
    },
)
STALLS = (
    "stall_speed",
    {
        "small microplane": (30,),
        "medium microplane": (30,),
        "large microplane": (30,),
        "cargo microplane": (50,),
        "large cargo microplane": (50,),
        "small airplane": (50,),
        "medium airplane": (100,),
        "large airplane": (100,),
        "cargo airplane": (100,),
        "large cargo airplane": (100,),
        "small jet fighter": (150,),
    },
)
SIZES = (
    "end_on side_on",
    {
        "small microplane": (-2, -1),
        "medium microplane": (-1, 0),
        "large microplane": (-1, 0),
        "cargo microplane": (-1, 1),
        "large cargo microplane": (-1, 1),
        "small airplane": (-1, 0),
        "medium airplane": (-1, 1),
        "large airplane": (-1, 1),
        "cargo airplane": (1, 2),
        "large cargo airplane": (2, 4),
        "small jet fighter": (-1, 1),
        "large jet fighter": (0, 2),
        "one-man helicopter": (-1, 1),
        "small helicopter": (-1, 1),
        "standard helicopter": (0, 2),
        "transport helicopter": (0, 2),
    },
)
AIRSHIP_SIZES = (
    "end_on side_on envelope_end_on envelope_side_on tail_size",
    {
        "micro airship": (0, 1, 3, 4, 0),
        "small airship": (0, 1, 4, 5, 1),
        "medium airship": (1, 2, 5, 6, 2),
        "standard airship": (2, 3, 7, 8, 3),
        "large airship": (2, 3, 8, 9, 4),
        "transport airship": (2, 3, 9, 10, 5),
        "super airship": (2, 4, 11, 12, 6),
    },
)
PLANTS = (
    "cost weight spaces points power",
    {
        "mini aircraft plant": (10000, 2500, 8, 16, 5000),
        "small aircraft plant": (15000, 3000, 10, 20, 8000),
        "standard aircraft plant": (20000, 3500, 13, 26, 14000),
        "super aircraft plant": (25000, 4000, 16, 32, 20000),
        "micro airship plant": (5000, 2000, 12, 24, 10000),
        "mini airship plant": (10000, 4000, 16, 32, 14000),
        "small airship plant": (15000, 6000, 20, 40, 24000),
        "medium airship plant": (18000, 8000, 22, 44, 32000),
        "large airship plant": (30000, 10000, 25, 50, 47000),
        "x-large airship plant": (75000, 30000, 30, 60, 67000),
        "super airship plant": (100000, 50000, 45, 80, 125000),
    },
)
BURNERS = (
    "cost weight spaces points power mpg",
    {
        "mini gas engine": (19000, 1000, 8, 18, 7000, 15),
        "small gas engine": (30000, 1500, 11, 24, 14000, 9),
        "standard gas engine": (45000, 1900, 15, 27, 24000, 6),
        "super gas engine": (65000, 2250, 18, 36, 30000, 4),
        "oversize gas engine": (100000, 3000, 22, 45, 40000, 1),
        "standard jet": (15000, 300, 1, 1, 1000, 5),
        "high performance jet": (45000, 300, 1, 1, 2000, 1),
    },
)
TANKS = (
    "points weight cost",
    {
        "economy": (2, 1, 2),
        "heavy duty": (4, 2, 5),
        "racing": (4, 5, 10),
        "duelling": (8, 10, 25),
    },
)
WEAPONS = (
    "to_hit dice points spaces shots burst",
    {
        "GC": (6, 5, 5, 5, 10, 2),
        "HAC": (6, 6, 8, 6, 10, 2),
        "RGM": (7, 3, 1, 1, 1, 2),
        "AAM": (6, 4, 2, 2, 1, 2),
        "B10": (9, 4, 2, 1, 1, 2),
        "B25": (9, 12, 3, 2, 1, 3),
        "B50": (9, 20, 4, 3, 1, 4),
        "B75": (9, 30, 5, 4, 1, 5),
        "B100": (9, 40, 6, 5, 1, 7),
    },
)

# Cost and weight of one round.
ORDNANCE = {
    "RGM": (4000, 100),
    "AAM": (12000, 200),
    "B10": (100, 100),
    "B25": (300, 250),
    "B50": (750, 500),
    "B75": (1000, 750),
    "B100": (2000, 1000),
}

# Acceleration, top speed, stall speed, HC, weight and cost: summed from the parts, and as printed.
SAMPLES = {
    "sniper": ((5, 425, 40, 4, 2461, 9845), (5, 425, 40, 4, 2461, 9845)),
    "wraith": ((15, 395, 30, 3, 3255, 23152), (20, 415, 30, 3, 2855, 22652)),
    "mach-pusher": ((20, 695, 40, 3, 5972, 71888), (20, 640, 40, 3, 5997, 69188)),
    "stunter": ((10, 155, 40, 4, 3288, 21706), (15, 185, 40, 4, 2968, 21556)),
    "killerhawk": ((15, 255, 90, 2, 9989, 60030), (15, 255, 45, 2, 9989, 59430)),
    "stormswallow": ((15, 805, 135, 1, 10620, 260485), (20, 830, 60, 1, 11115, 265150)),
    "c-37": ((10, 210, 60, 0, 29990, 90850), (5, 210, 60, 0, 30000, 87650)),
    "bb-17b": ((5, 160, 90, 0, 55000, 342270), (5, 170, 90, 0, 65000, 339860)),
    "news-chopper": ((5, 165, 0, 2, 6125, 44550), (5, 170, 0, 2, 5875, 44550)),
    "rec-blimp": ((5, 55, 0, 2, 15520, 35300), (5, 55, 0, 2, 20000, 35900)),
    "air-lifter": ((5, 80, 0, 1, 75000, 150550), (5, 80, 0, 1, 75000, 150550)),
    "lift-liner": ((5, 105, 0, 1, 61180, 363900), (5, 100, 0, 1, 63630, 387200)),
    "goshawk": ((20, 950, 150, 3, 16650, 1089350), (20, 905, 150, 3, 16480, 1088150)),
}
