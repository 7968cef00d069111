"""The shipped aircraft, scenarios and training recipes."""
