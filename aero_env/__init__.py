"""Tabletop dogfight rules as reinforcement-learning environments."""
