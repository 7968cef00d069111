"""Fights as people read them."""
