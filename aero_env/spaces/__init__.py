"""What an agent sees, orders and earns."""
