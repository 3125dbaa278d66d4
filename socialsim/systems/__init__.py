"""The built-in systems, one processor a file. `order` states their order. Private."""
