"""Runs the society beside the game, and turns its events into speech."""

import esper

from components import Speech
from socialsim import Bridge, DeedDone, RumorHeard, Society

PLAYER = "Rook"
REPLIES = {
    "steal": "Hands off, thief!",
    "praise": "How kind of you.",
    "apologize": "Hm. Well, then.",
}


class SocialLife(esper.Processor):
    def __init__(self, society: Society, bridge: Bridge) -> None:
        self.society, self.bridge = society, bridge
        society.on(DeedDone, self.on_deed)
        society.on(RumorHeard, self.on_rumor)

    def process(self, seconds: float) -> None:
        self.bridge.sync()
        self.society.update(seconds, collect=False)

    def on_deed(self, deed: DeedDone) -> None:
        if deed.item is not None:
            taste = self.society.person(deed.target).traits["tastes"].get(deed.item, 0)
            reply = "My favourite!" if taste > 0 else "Ugh. Keep it." if taste < 0 else "Thank you."
            self.say(deed.target, reply, alarmed=taste < 0)
        elif deed.actor == PLAYER and deed.target in self.society.nearby(PLAYER):
            self.say(deed.target, REPLIES[deed.kind], alarmed=deed.kind == "steal")
        if deed.kind == "steal":
            for witness in deed.witnesses:
                self.say(witness, "!", alarmed=True)

    def on_rumor(self, heard: RumorHeard) -> None:
        theft = self.society.rumor(heard.rumor).kind == "steal"
        self.say(heard.teller, f"{heard.text}!", alarmed=theft)

    def say(self, name: str, text: str, *, alarmed: bool) -> None:
        # Callbacks run in the game's own esper world, so they may use it freely.
        esper.add_component(self.bridge.entity(name), Speech(text, alarmed))


class FadeSpeech(esper.Processor):
    def process(self, seconds: float) -> None:
        for entity, speech in esper.get_component(Speech):
            speech.seconds_left -= seconds
            if speech.seconds_left <= 0:
                esper.remove_component(entity, Speech)
