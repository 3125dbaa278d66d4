"""The columns that hold a society, and the definitions that systems read. Private."""
