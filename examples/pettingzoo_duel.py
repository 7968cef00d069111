"""Fly both sides of a duel through PettingZoo's parallel interface."""

import aero_env

env = aero_env.parallel_env("duel", aircraft={"blue": "sniper", "red": "stunter"})
observations, infos = env.reset(seed=0)
while env.agents:
    actions = {
        agent: env.action_space(agent).sample(mask=infos[agent]["action_mask"])
        for agent in env.agents
    }
    observations, rewards, terminations, truncations, infos = env.step(actions)
for agent, info in infos.items():
    print(agent, info["outcome"], "by", info["cause"])
