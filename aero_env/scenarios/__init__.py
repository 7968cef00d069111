"""Scenarios: their files, set-up and victory conditions."""
