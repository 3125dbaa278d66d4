"""One page that tells a recorded run."""
