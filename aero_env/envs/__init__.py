"""Thin Gymnasium and PettingZoo adapters over the simulator."""
