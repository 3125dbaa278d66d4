"""The parts of the migration system."""
