"""Art and palette, as plain data. The view turns them into pixels."""
