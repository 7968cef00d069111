"""Aeroduel. Page numbers are the rulebook's; docs/rules states each rule and ruling.

Rules that run every phase prefer `&`, `|` and tables to `and`, `or` and `if`: in a batch of
unrelated fights the processor guesses branches wrongly, and that is most of a step's time.
"""
