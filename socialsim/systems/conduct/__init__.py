"""How people treat each other: the parts of the encounters system, which calls share."""
