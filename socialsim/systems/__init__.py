"""The built-in features. `order.py` lists them."""
