"""Give a game NPCs who remember: report one deed, let time pass, and ask why."""

from socialsim import Society

society = Society(seed=1)
for name, position in {"Ysolde": (0, 0), "Bram": (3, 0), "Maud": (80, 0)}.items():
    society.add(name, position=position)
society.add("Rook", position=(1, 2), acts=False)  # the player
society.set_affinity("Maud", "Bram", 0.9, reason="Bram is her brother")
society.act("Rook", "insult", "Bram")  # Ysolde sees it; Maud is out of earshot
society.move("Ysolde", (78, 0))  # she walks over to Maud
society.advance(days=1)  # or society.update(seconds), once a frame
print(society.why("Maud", "Rook"))
