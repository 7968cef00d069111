"""All that a duel of gun planes in clear air does without. Only the full layout compiles it."""
