"""Scene files: their schema, their loader, and the scenes that ship. Private."""
