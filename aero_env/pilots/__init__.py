"""Pilots: the referee's scripted ones, trained networks and users' own policies."""
