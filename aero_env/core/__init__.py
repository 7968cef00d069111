"""What every rule system stands on: compilation, records, dice, events and files."""
