"""The compiled rules: a folder per rule system, a module per rulebook topic."""

# It rises whenever a seed and a list of orders would give a different fight.
RULES_VERSION = 1
