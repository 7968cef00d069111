"""Aircraft designs: the parts catalogue and the construction rules."""
