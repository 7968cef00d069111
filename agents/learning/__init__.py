"""The parts of the trainer. `aero_agents.training` puts them together."""
