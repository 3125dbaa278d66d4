"""Reading and writing files safely. Knows nothing of societies."""
