"""What runs features: tables, settings, ticks, commands and the esper world. Nothing social."""
