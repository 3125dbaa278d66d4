const FEW_TURNS = 12;
const isFriendly = (zone) => zone < YELLOW;
const isHostile = (zone) => zone > YELLOW && zone < CLEAR;
const momentOf = ({ seconds }) => dayAndHour(seconds).join(", ");

function tellTurn({ pair, tick, zones: [before, after] }) {
  // A bond is named only if it held in the snapshots on both sides of the turn.
  const about = [run.frames.findLast((frame) => frame.tick <= tick), run.frames.find((frame) => frame.tick > tick) ?? run.frames.at(-1)];
  const [earlier, bond] = about.map((frame) => frame && bondOf(frame, pair[1], pair[0]));
  const a = labelOf(pair[0]);
  const b = labelOf(pair[1]) + (bond && bond === earlier ? ` (${bond})` : "");
  if (isHostile(after)) return `${a} turns against ${b}`;
  if (isFriendly(after)) return `${a} comes to hold ${b} as a friend`;
  return `${a} no longer holds ${b} as a ${isFriendly(before) ? "friend" : "foe"}`;
}

const zoneIn = (frame, [a, b]) => [...tiesIn(frame.ties), ...tiesIn(frame.beyond)].find(({ source, target }) => source === a && target === b)?.zone;

// A snapshot of the turn's own tick may have been stored just before it.
function frameAfter(turn) {
  const isAfter = (frame) => frame.tick > turn.tick || (frame.tick === turn.tick && zoneIn(frame, turn.pair) === turn.zones[1]);
  const number = run.frames.findIndex(isAfter);
  return number < 0 ? run.frames.length - 1 : number;
}

function captionOf(turn, frame) {
  const told = `On ${momentOf(turn)}, ${tellTurn(turn)}.`;
  const later = momentOf(frame) === momentOf(turn) ? "" : ` The graph shows its next snapshot: ${momentOf(frame)}.`;
  const zone = zoneIn(frame, turn.pair);
  return told + later + (zone === undefined || zone === turn.zones[1] ? "" : ` By then the tie is ${ZONES[zone][0]}.`);
}

function turnLink(turn) {
  const zone = (number) => (number === CLEAR ? ["no tie"] : [swatch(run.zoneColours[number]), ZONES[number][0]]);
  const link = html(
    "a",
    { href: `#turn-${turn.number}` },
    html("time", {}, momentOf(turn)),
    html("span", {}, tellTurn(turn), html("small", {}, turn.occasion)),
    html("small", {}, ...zone(turn.zones[0]), " → ", ...zone(turn.zones[1])),
  );
  return html("li", {}, link);
}

const allTurns = run.turns.list.map((turn, at) => ({ ...turn, number: at + 1 }));
const turnsOf = (...people) => allTurns.filter(({ pair }) => people.every((person) => person === undefined || pair.includes(person)));

function turnsNote(listed, person, other) {
  const total = person === undefined ? run.turns.total : run.turns.totals[person];
  const whose = person === undefined ? "the run's" : `${labelOf(person)}'s`;
  if (!total) return person === undefined ? "No tie turned to or from friend or foe." : `${labelOf(person)} has no turning points.`;
  if (listed === total) return `${counted(total, "turning point")} in all.`;
  const share = `${whole(listed)} of ${whose} ${counted(total, "turning point")}.`;
  if (person === undefined) return `${share} Choose someone to see theirs.`;
  return turnsOf(person).length < total ? `${share} The page has no room for the earliest.` : share;
}

function listTurns(person, other) {
  let turns = turnsOf(person, other);
  if (person === undefined && turns.length > FEW_TURNS) {
    turns = turns.some((turn) => turn.main) ? turns.filter((turn) => turn.main) : turns.slice(-FEW_TURNS);
  }
  byId("turns").replaceChildren(...turns.map(turnLink));
  byId("turns-note").textContent = turnsNote(turns.length, person, other);
}

function listTurnsOf(person) {
  const others = new Set(turnsOf(person).flatMap(({ pair }) => pair));
  others.delete(person);
  const options = [...others].sort(byLabel).map((other) => html("option", { value: other }, `with ${labelOf(other)}`));
  byId("turns-with").replaceChildren(html("option", { value: "" }, "with anyone"), ...options);
  byId("turns-with").hidden = person === undefined || !others.size;
  listTurns(person);
}
