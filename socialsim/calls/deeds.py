"""Reporting deeds, and planting, passing on and exposing rumors."""

from collections.abc import Iterable

from socialsim.calls import checks
from socialsim.calls.door import Door, changes, changes_and_reports
from socialsim.definitions import DeedKind
from socialsim.errors import SocialSimError
from socialsim.state.rumors import Tale, name_if_present
from socialsim.systems.conduct import gossip
from socialsim.systems.conduct.deeds import Deed, do_deed, spend_force, start_tale
from socialsim.systems.conduct.news import is_fresh, learn
from socialsim.values import GameTime, Hearing, Rumor


class DeedCalls(Door):
    @changes_and_reports
    def act(
        self,
        actor: str,
        kind: str,
        target: str,
        witnesses: Iterable[str] | None = None,
        *,
        target_knows: bool = True,
    ) -> None:
        """Report a deed, and get back its events.

        With `witnesses=None`, whoever is within the actor's earshot sees it. Others learn only
        by gossip, and so does the target of a deed done behind their back.
        """
        deed, target_knows = (
            self._deed(actor, kind, target),
            checks.flag("target_knows", target_knows),
        )
        seen_by = None if witnesses is None else self._distinct("witnesses", witnesses)
        do_deed(self._state, deed, seen_by, target_knows=target_knows)

    @changes
    def plant_rumor(
        self,
        actor: str,
        kind: str,
        target: str,
        *,
        true: bool = False,
        source: str | None = None,
        hearers: Iterable[str] = (),
    ) -> int:
        """Start a rumor of a deed that nobody saw, or that never happened, and return its id.

        The `hearers` hear it now, from `source` if there is one. Those who find out that it is
        false hold that against the source.
        """
        state, now = self._state, self._state.clock.now
        deed, true = self._deed(actor, kind, target), checks.flag("true", true)
        teller = None if source is None else state.roster.get(source)
        told = [state.roster.by_slot[slot] for slot in self._distinct("hearers", hearers)]

        tale = start_tale(state, deed, spend_force(state, deed, invented=not true))
        tale.true, tale.source = true, teller
        if true:
            tale.reach(deed.actor.slot, now, 1.0)
        if teller is not None:
            learn(state, teller, tale, 1.0)
            if not true:
                tale.knows_false.add(teller.slot)
        for hearer in told:
            if hearer.slot not in tale.hearers:
                belief = 1.0 if teller is None else gossip.credit(state, hearer, teller)
                gossip.hear(state, hearer, tale, teller, belief)
        return tale.id

    @changes_and_reports
    def tell(self, teller: str, hearer: str, rumor: int) -> None:
        """Have `teller` bring up a rumor that they know with `hearer`, wherever the two are."""
        state = self._state
        speaker, listener = (
            state.roster.by_slot[slot] for slot in checks.pair(state.roster, teller, hearer)
        )
        tale = state.rumors.get(rumor)
        if speaker.slot not in tale.hearers:
            raise SocialSimError(f"{teller!r} has not heard rumor {rumor}, and so cannot tell it.")
        gossip.tell(state, speaker, listener, tale)

    @changes_and_reports
    def expose(self, rumor: int, *, to: Iterable[str] | None = None) -> None:
        """Prove a rumor false, to all who have heard it or to those of them named in `to`."""
        state = self._state
        tale = state.rumors.get(rumor)
        if tale.true:
            raise SocialSimError(f"Rumor {rumor} is true, and so cannot be exposed.")
        for slot in list(tale.hearers) if to is None else self._distinct("to", to):
            if slot in tale.hearers and slot not in tale.knows_false:
                gossip.find_out(state, state.roster.by_slot[slot], tale)

    def rumors(self, *, known_by: str | None = None, about: str | None = None) -> list[Rumor]:
        """The rumors that are remembered, oldest first. `about` matches actor or target."""
        roster, tales = self._state.roster, list(self._state.rumors.tales.values())
        if known_by is not None:
            slot = roster.slot(known_by)
            tales = [tale for tale in tales if slot in tale.hearers]
        if about is not None:
            agent = roster.get(about)
            tales = [tale for tale in tales if agent is tale.actor or agent is tale.target]
        return [self._rumor(tale) for tale in tales]

    def rumor(self, rumor: int) -> Rumor:
        """One rumor, by the id that events give."""
        return self._rumor(self._state.rumors.get(rumor))

    def hearings(self, rumor: int) -> list[Hearing]:
        """Who knows a rumor, and from whom, in the order in which they learned of it."""
        name, tale = self._state.roster.name, self._state.rumors.get(rumor)
        return [
            Hearing(
                name(slot),
                name_if_present(tale.tellers.get(slot)),
                GameTime(tale.heard_at(slot)),
                belief,
                slot in tale.knows_false,
            )
            for slot, belief in tale.hearers.items()
        ]

    def _rumor(self, tale: Tale) -> Rumor:
        return Rumor(
            id=tale.id,
            actor=tale.actor.name,
            kind=tale.kind,
            target=name_if_present(tale.target),
            text=str(gossip.account_of(self._state, tale)),
            time=GameTime(tale.seconds),
            true=tale.true,
            source=name_if_present(tale.source),
            fresh=is_fresh(self._state, tale),
        )

    def _deed(self, actor: str, kind: str, target: str) -> Deed:
        roster = self._state.roster
        checks.pair(roster, actor, target)
        return Deed(roster.get(actor), self._state.library.get(DeedKind, kind), roster.get(target))

    def _distinct(self, what: str, names: Iterable[str]) -> list[int]:
        # In slot order, so that a set of names gives the same result in every process.
        return sorted(set(checks.slots(self._state.roster, what, names).tolist()))
