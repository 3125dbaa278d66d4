"""The object that a game master's script holds."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Self

from socialsim.files.paths import Location, checked_path
from socialsim.inputs import checks
from socialsim.inputs.errors import SocialSimError
from socialsim.outputs.wording import counted
from socialsim.scenes.loader import load_scene
from socialsim.society import Society
from socialsim.studies.attraction.cast import trace_attraction
from socialsim.studies.campaign import markdown, moves, store
from socialsim.studies.campaign.hooks import plot_hooks
from socialsim.studies.campaign.state import CampaignState
from socialsim.studies.campaign.store import Entry, Narration


class Campaign:
    """A campaign file. Each call reads it afresh, and a change is on disk when the call returns.

    Where `secret` is None, a record is public unless anything between its two people is secret.
    """

    def __init__(self, path: Location) -> None:
        self.path = checked_path(path)
        with store.opened(self.path):
            pass

    @classmethod
    def start(cls, scene: Location, path: Location, *, seed: int | None = None) -> Self:
        """Begin from a scene, in a new file. The scene is not read again."""
        loaded = load_scene(scene)
        with closing(
            CampaignState.from_scene(loaded, loaded.title or Path(scene).stem, seed)
        ) as state:
            people = counted(len(state.truth.names()), "person", "people")
            opening = Narration(text=f"{state.title} begins, with {people}.")
            store.create(
                checked_path(path), state.row(Entry(kind="start", account=opening, public=opening))
            )
        return cls(path)

    def attract(self, a: str, b: str, *, secret: bool | None = None) -> Entry:
        """Record that a attracts b."""
        return self._record(lambda state: moves.attract(state, a, b, _flag_or_none(secret)))

    def end(self, a: str, b: str, *, secret: bool | None = None) -> Entry:
        """Record that a no longer attracts b."""
        return self._record(lambda state: moves.end(state, a, b, _flag_or_none(secret)))

    def feel(self, a: str, b: str, affinity: float, *, secret: bool | None = None) -> Entry:
        """Record a's affinity toward b, from -1 to 1."""
        return self._record(lambda state: moves.feel(state, a, b, affinity, _flag_or_none(secret)))

    def deed(
        self,
        actor: str,
        kind: str,
        target: str,
        *,
        witnesses: Iterable[str] = (),
        secret: bool | None = None,
        effect: float | None = None,
        text: str | None = None,
    ) -> Entry:
        """Record a deed. It moves the feelings of its target and its witnesses.

        A new kind needs its `effect` on the target's affinity, and may have a `text`.
        """
        seen, secret = checks.texts("witnesses", witnesses), _flag_or_none(secret)
        return self._record(
            lambda state: moves.deed(state, actor, kind, target, seen, secret, effect, text)
        )

    def die(
        self,
        name: str,
        *,
        killer: str | None = None,
        witnesses: Iterable[str] = (),
        secret: bool | None = None,
    ) -> Entry:
        """Record a death, which is always public. A killer whom nobody saw is `secret`."""
        seen, secret = checks.texts("witnesses", witnesses), _flag_or_none(secret)
        return self._record(lambda state: moves.die(state, name, killer, seen, secret))

    def bond(
        self,
        a: str,
        kind: str,
        b: str,
        *,
        secret: bool | None = None,
        affinity: float | None = None,
        inverse: str | None = None,
    ) -> Entry:
        """Record that a is b's `kind`. A new kind needs `affinity`, and may have `inverse`."""

        def move(state: CampaignState) -> Entry:
            moves.define_bond(state, kind, affinity, inverse)
            return moves.bond(state, a, kind, b, _flag_or_none(secret))

        return self._record(move)

    def end_bond(self, a: str, kind: str, b: str, *, secret: bool | None = None) -> Entry:
        """Record that a is no longer b's `kind`."""
        return self._record(lambda state: moves.end_bond(state, a, kind, b, _flag_or_none(secret)))

    def join(self, name: str, *, label: str | None = None, player: bool = False) -> Entry:
        """Record that someone joins, always in public. A `player` does nothing by themselves."""
        player = checks.flag("player", player)
        return self._record(
            lambda state: moves.join(state, checks.text("A name", name), label, player)
        )

    def leave(self, name: str) -> Entry:
        """Record that someone leaves, with all their ties. This is always public."""
        return self._record(lambda state: moves.leave(state, name))

    def note(self, text: str, *, secret: bool = True) -> Entry:
        """Record some words. They are for the game master alone, unless `secret` is False."""
        return self._record(lambda state: moves.note(state, text, checks.flag("secret", secret)))

    def reveal(self, a: str, b: str, *, feeling: bool = False, bond: bool = False) -> Entry:
        """Let the players learn whether a attracts b, or a's `feeling` for b, or their `bond`."""
        if feeling and bond:
            raise SocialSimError("Reveal either a feeling or a bond, one at a time.")
        if feeling:
            return self._record(lambda state: moves.reveal_feeling(state, a, b))
        if bond:
            return self._record(lambda state: moves.reveal_bond(state, a, b))
        return self._record(lambda state: moves.reveal_attraction(state, a, b))

    def preview(self, *, days: float | None = None) -> Entry:
        """What `advance` would return. Nothing changes."""
        with store.opened(self.path) as entries, closing(self._state(entries)) as state:
            return _advance(state, days)

    def advance(self, *, days: float | None = None) -> Entry:
        """Let `days` pass, with talk and gossip; or else take one step of the attraction rule."""
        return self._record(lambda state: _advance(state, days))

    def undo(self) -> Entry:
        """Take back the last record or milestone, and return it."""
        with store.opened(self.path, writing=True) as entries:
            last = entries.last().record.entry
            if last.kind == "start":
                raise SocialSimError("There is nothing to undo: the campaign is at its start.")
            entries.drop_last()
        return last

    def entries(self) -> list[Entry]:
        """All that has been recorded, from the start on."""
        with store.opened(self.path) as entries:
            return [record.entry for record in entries.records()]

    def society(self) -> Society:
        """A copy of the true society, secrets and all. Changing it does not change the campaign."""
        with store.opened(self.path) as entries, closing(self._state(entries)) as state:
            return state.truth.fork()

    def digest(self) -> str:
        """Markdown for the game master: everything, with what the players do not know marked."""
        with store.opened(self.path) as entries, closing(self._state(entries)) as state:
            truth, appearance = state.true_picture(), state.public_picture()
            outlook = trace_attraction(state.truth).verdict
            records = entries.records()
            return markdown.digest(
                records,
                truth,
                appearance,
                premise=state.truth.scene.description,
                hooks=plot_hooks(state.truth, state.appearance, state.truth.time.day // 7),
                coming=moves.milestone(state),
                outlook=outlook,
            )

    def handout(self) -> str:
        """Markdown for the players: what follows from the public facts alone."""
        with store.opened(self.path) as entries, closing(self._state(entries)) as state:
            chronicle = [told for record in entries.records()[1:] if (told := record.entry.public)]
            return markdown.handout(
                state.title, state.milestones, state.public_picture(), chronicle
            )

    def _record(self, move: Callable[[CampaignState], Entry]) -> Entry:
        with (
            store.opened(self.path, writing=True) as entries,
            closing(self._state(entries)) as state,
        ):
            entry = move(state)
            entries.append(state.row(entry))
        return entry

    def _state(self, entries: store.Store) -> CampaignState:
        try:
            return CampaignState.from_row(entries.last())
        except SocialSimError as error:
            raise SocialSimError(
                f"The last entry of {self.path} cannot be opened: {error} "
                "`socialsim campaign undo` goes back to the one before."
            ) from error


def _advance(state: CampaignState, days: float | None) -> Entry:
    return moves.milestone(state) if days is None else moves.pass_days(state, days)


def _flag_or_none(secret: object) -> bool | None:
    return None if secret is None else checks.flag("secret", secret)
