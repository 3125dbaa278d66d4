"""The methods of `Society`, by subject. Each checks its input, then delegates. Private."""
