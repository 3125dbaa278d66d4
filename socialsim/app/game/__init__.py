"""The game's screens. The rules of play are in `socialsim.story`."""
