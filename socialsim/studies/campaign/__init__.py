"""A game master's campaign: milestones, what happened at the table, and who may know it."""
