"""Settle names, direction, repeats and scale, the same way for every format."""

import math
from types import MappingProxyType

from socialsim.exchange.cells.tidying import spelling_key
from socialsim.exchange.draft import Draft, StatedTie
from socialsim.exchange.journal import Journal
from socialsim.exchange.network import Network, NetworkTie
from socialsim.exchange.options import ReadOptions, Repeats
from socialsim.exchange.settling.ill_will import judge_sign
from socialsim.exchange.settling.stated_bonds import settle_bonds
from socialsim.inputs import limits
from socialsim.outputs.wording import counted, listed, quoted

# In a real directed network of this size, some tie is all but sure to be returned.
_PAIRS_TO_JUDGE_DIRECTION = 20


def assemble(draft: Draft, options: ReadOptions, *other_journals: Journal) -> Network:
    journal = draft.journal
    _settle_spellings(draft, merge=options.get("ignore_case"))
    for row in (entry.row for entry in draft.entries if entry.source == entry.target):
        journal.skip(row, "a tie to oneself")
    entries = [entry for entry in draft.entries if entry.source != entry.target]
    if not draft.first_rows:
        raise journal.refusal("it holds no people and no ties.")
    directed = options.get("directed")
    if directed is None and not draft.states_direction:
        directed = _judge_direction(entries, journal)
        draft.direction_guessed = not directed
    if directed is not None:
        entries = [entry._replace(mutual=not directed) for entry in entries]
    mutual = bool(entries) and all(entry.mutual for entry in entries)
    arcs = _settle_repeats(entries, options.get("repeats"), journal)
    if options.get("negate") or (options.get("negate") is None and judge_sign(draft)):
        arcs = [arc._replace(value=0.0 - arc.value) for arc in arcs]
    if len(arcs) > limits.MAX_TIES:
        raise journal.refusal(f"it passes the limit of {limits.MAX_TIES:,} ties.")
    scale = _settle_scale(arcs, options.get("scale"), journal)
    held = (max(-1.0, min(1.0, arc.value / scale)) for arc in arcs)
    ties = tuple(NetworkTie._make((*a[1:4], n, *a[5:])) for a, n in zip(arcs, held, strict=True))
    bonds, bond_kinds = settle_bonds(draft, options)
    tie_words = counted(len(ties), "directed tie")
    if mutual:
        pairs = counted(len(ties) // 2, "undirected pair")
        tie_words = f"{pairs}, tied both ways ({counted(len(ties), 'tie')})"
    people = counted(len(draft.first_rows), "person", "people")
    summary = f"Read {journal.file} as {draft.kind}: {people} and {tie_words}."
    attributes = {n: MappingProxyType({**draft.attributes.get(n, {})}) for n in draft.first_rows}
    return Network(
        people=tuple(draft.first_rows),
        attributes=MappingProxyType(attributes),
        ties=ties,
        directed=not mutual,
        direction_guessed=draft.direction_guessed,
        layout=draft.layout,
        scale=scale,
        account=journal.account(summary, *other_journals),
        terms=(*draft.headings, *draft.value_words),
        bonds=bonds,
        bond_kinds=bond_kinds,
    )


def _settle_spellings(draft: Draft, *, merge: bool | None) -> None:
    first_spelling: dict[str, str] = {}
    usual = {name: first_spelling.setdefault(spelling_key(name), name) for name in draft.first_rows}
    others = [name for name in usual if usual[name] != name]
    if not others:
        return
    journal = draft.journal
    twins = listed(
        f"{quoted(name)} ({journal.at(draft.first_rows[name])}) beside {quoted(usual[name])}"
        for name in others
    )
    # Those with a row or a node of their own are meant to be two, as are those of a run.
    if merge is None and not (draft.of_run or draft.places.keys() >= set(others)):
        why = f"{twins} may be one person. If they are two, add --no-ignore-case."
        raise journal.question(why, ["--ignore-case"])
    journal.note(f"Read as {'the same person' if merge else 'different people'}: {twins}.")
    if not merge:
        return
    for name in others:
        del draft.first_rows[name]
        kept = draft.attributes.get(usual[name], {})
        draft.attributes[usual[name]] = draft.attributes.pop(name, {}) | kept
    draft.entries = [
        e._replace(source=usual[e.source], target=usual[e.target]) for e in draft.entries
    ]
    draft.bonds = [b._replace(source=usual[b.source], target=usual[b.target]) for b in draft.bonds]


def _judge_direction(entries: list[StatedTie], journal: Journal) -> bool:
    pairs = {(entry.source, entry.target) for entry in entries}
    if not pairs or any((target, source) in pairs for source, target in pairs):
        return True
    counts = all(entry.value >= 1 and entry.value.is_integer() for entry in entries)
    if counts and len(pairs) >= _PAIRS_TO_JUDGE_DIRECTION:
        journal.note(
            "No pair is listed both ways and the values are counts, so each pair is taken as "
            "mutual; --directed keeps them one-way."
        )
        return False
    journal.note("No tie is returned. If they are all mutual, add --undirected.")
    return True


def _settle_repeats(
    entries: list[StatedTie], rule: Repeats | None, journal: Journal
) -> list[StatedTie]:
    by_arc: dict[tuple[str, str], list[StatedTie]] = {}
    for entry in entries:
        by_arc.setdefault((entry.source, entry.target), []).append(entry)
        if entry.mutual:
            back = entry._replace(source=entry.target, target=entry.source)
            by_arc.setdefault((back.source, back.target), []).append(back)
    arcs = []
    # Keyed by what the rows state, so that the two halves of a mutual pair count once.
    conflicts: dict[object, list[StatedTie]] = {}
    left_out: dict[tuple[int, str], None] = {}
    for pair, group in by_arc.items():
        if len(group) == 1:
            arcs += group
            continue
        # Whichever repeat is kept, a tie is secret if any row says so, and keeps a reason.
        secret = any(e.secret for e in group)
        reason = next((e.reason for e in group if e.reason), "")
        group = [entry._replace(secret=secret, reason=entry.reason or reason) for entry in group]
        values = [entry.value for entry in group]
        agree = len(set(values)) == 1
        if not agree or rule == "sum":
            conflicts.setdefault((frozenset(pair), *(entry.row for entry in group)), group)
        if rule == "sum" or (rule == "mean" and not agree):
            total = sum(values) / (1 if rule == "sum" else len(values))
            if not math.isfinite(total):
                raise journal.refusal("the sum is too large.", [entry.row for entry in group])
            arcs.append(group[0]._replace(value=total))
            continue
        kept = group[-1] if rule == "last" and not agree else group[0]
        if agree or rule != "skip":
            arcs.append(kept)
        reason = "a repeat of an earlier tie" if agree else "it disagrees with another row"
        for entry in group:
            if entry is not kept or (rule == "skip" and not agree):
                left_out[entry.row, reason] = None
    if conflicts:
        _report_conflicts(list(conflicts.values()), rule, journal)
    for row, reason in left_out:
        journal.skip(row, reason)
    return arcs


def _report_conflicts(
    groups: list[list[StatedTie]], rule: Repeats | None, journal: Journal
) -> None:
    pairs = counted(len(groups), "pair")
    if rule and rule != "apart":
        rows = sorted(entry.row for group in groups for entry in group)
        journal.note(f"Settled {pairs} by --repeats {rule} ({journal.at(*rows)}).")
        return
    lines = [
        f"  {quoted(group[0].source)} to {quoted(group[0].target)}: "
        + listed(f"{entry.value:g} in {journal.at(entry.row)}" for entry in group)
        for group in groups[:10]
    ]
    cure = "Correct them, or choose with --repeats first, last, mean, sum or skip."
    if any(entry.mutual for entry in groups[0]):
        cure += " If each way has its own value, add --directed."
    raise journal.refusal("\n".join([f"{journal.unit}s disagree about {pairs}:", *lines, cure]))


def _settle_scale(arcs: list[StatedTie], scale: float | None, journal: Journal) -> float:
    if not arcs:
        return scale or 1.0
    values = [arc.value for arc in arcs]
    span = f"Values run from {min(values):g} to {max(values):g}"
    largest = max(map(abs, values))
    if scale is not None:
        journal.note(f"{span}, and are divided by {scale:g}.")
        if beyond := [arc.row for arc in arcs if abs(arc.value) > scale]:
            journal.note(f"Still beyond ±1, and so held at ±1: {journal.at(*beyond)}.")
        return float(scale)
    if largest <= 1:
        journal.note(f"{span}, and are kept as they are (scale 1).")
        return 1.0
    row = next(arc.row for arc in arcs if abs(arc.value) == largest)
    journal.note(
        f"{span}, and are divided by {largest:g}, the largest magnitude ({journal.at(row)}); "
        "--scale gives another divisor."
    )
    return largest
