"""A society's private esper world, and what users bring into it. Private."""
