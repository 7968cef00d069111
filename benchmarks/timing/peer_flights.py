"""Flies the peers with random controls. It runs in their own environment, and prints JSON."""

import json
import sys
from itertools import cycle, islice

import jsbsim
import numpy as np
from PyFlyt.pz_envs import MAFixedwingDogfightEnvV2

from .clock import best_rates

STEPS = 50  # in a call
AGENT_HERTZ = 30  # PyFlyt's default
FRAME, FRAMES, FLIGHT = 1 / 60, 12, 60  # JSBSim: seconds; those in a step; seconds until a reset
CONTROLS = [f"fcs/{name}-cmd-norm" for name in ("aileron", "elevator", "rudder", "throttle")]
STATE = [
    *(f"position/{name}" for name in ("h-sl-ft", "long-gc-deg", "lat-geod-deg")),
    *(f"attitude/{name}-rad" for name in ("roll", "pitch", "psi")),
    *(f"velocities/{name}-fps" for name in "uvw"),
]


def dogfight():
    env = MAFixedwingDogfightEnvV2(team_size=1, agent_hz=AGENT_HERTZ)
    env.reset(seed=0)
    space = env.action_space(env.agents[0])
    space.seed(0)
    actions = cycle([space.sample() for _ in range(1000)])

    def run():
        for _ in range(STEPS):
            env.step({agent: next(actions) for agent in env.agents})
            if len(env.agents) < 2:
                env.reset()
        return STEPS

    return run


def take_off(jet):
    jet["ic/h-sl-ft"], jet["ic/u-fps"] = 20_000, 800
    jet.reset_to_initial_conditions(0)
    jet["propulsion/set-running"] = -1


def two_jets():
    jsbsim.FGJSBBase().debug_lvl = 0
    jets = [jsbsim.FGFDMExec(None) for _ in range(2)]
    for jet in jets:
        jet.load_model("f16")
        jet.set_dt(FRAME)
        take_off(jet)
    actions = cycle(np.random.default_rng(0).uniform([-1, -1, -1, 0], 1, (1000, 4)).tolist())

    def run():
        for jet in islice(cycle(jets), 2 * STEPS):
            for control, value in zip(CONTROLS, next(actions), strict=True):
                jet[control] = value
            for _ in range(FRAMES):
                jet.run()
            altitude, *_ = np.array([jet[name] for name in STATE])
            if not altitude > 1000 or jet.get_sim_time() > FLIGHT:
                take_off(jet)
        return STEPS

    return run


if __name__ == "__main__":
    names = "PyFlyt's dogfight, 1 v 1", "Two JSBSim F-16s, at 60 Hz"
    rates = best_rates([dogfight(), two_jets()], float(sys.argv[1]))
    steps = 1 / AGENT_HERTZ, FRAME * FRAMES
    print("\n" + json.dumps(list(zip(names, rates, steps, strict=True))))
