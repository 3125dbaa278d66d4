"""The windows: each is a screen, run by one loop. Not part of the public interface."""
