"""Aeroduel. Page numbers are the rulebook's; docs/rules states each rule and ruling."""
