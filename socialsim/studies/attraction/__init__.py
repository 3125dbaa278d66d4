"""What the attraction rule does to a cast: its steps, in words and as a page, and surveys."""
