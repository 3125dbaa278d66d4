"""What features share: people, ties and their reasons, scoring, and the context."""
