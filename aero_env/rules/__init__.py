"""The compiled rules: a folder per rule system, a module per rulebook topic."""
