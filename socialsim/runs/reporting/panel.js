function describeEveryone(frame) {
  const ties = tiesIn(frame.ties);
  const rows = ZONES.map(([name, meaning], zone) =>
    html(
      "li",
      {},
      swatch(run.zoneColours[zone]),
      html("span", {}, `${name}: ${meaning}`),
      html("b", {}, whole(ties.filter((tie) => tie.zone === zone).length)),
    ),
  );
  return [
    html("h3", {}, "Ties among those in the graph, by zone"),
    html("ul", { class: "zones" }, ...rows),
    html("p", {}, "A friend is someone held in White or Green; a foe, in Red or Black."),
    html("p", {}, "The half of a line that is nearer to someone shows how they feel; it is dotted if they hold no tie. Liking draws people together, and a dot has the colour of its cluster."),
    ...(frame.bonds.length ? [html("p", {}, "A line with gold edges is a bond, such as a marriage or kinship.")] : []),
    ...(frame.dead.length ? [html("p", {}, "† and a hollow dot mark the dead. Their ties stay as they were.")] : []),
    html("p", {}, "Choose someone to see their ties, and drag the slider to move through time."),
  ];
}

// Everyone who is tied to `person` in either direction: the bonded, and then the strongest.
function partnersOf(frame, person) {
  const partners = new Map();
  const note = (other, direction) => partners.set(other, { other, ...partners.get(other), ...direction });
  for (const tie of [...tiesIn(frame.ties), ...tiesIn(frame.beyond)]) {
    if (tie.source === person) note(tie.target, { held: tie });
    if (tie.target === person) note(tie.source, { received: tie });
  }
  const strength = ({ held, received }) => Math.max(Math.abs(held?.affinity ?? 0), Math.abs(received?.affinity ?? 0));
  const isBonded = ({ other }) => Boolean(bondOf(frame, other, person));
  return [...partners.values()].sort((a, b) => isBonded(b) - isBonded(a) || strength(b) - strength(a) || byLabel(a.other, b.other));
}

function tieCell(tie) {
  if (!tie) return html("td", { class: "muted" }, "no tie");
  const zone = ZONES[tie.zone].join(": ");
  const mark = filled(swatch(run.zoneColours[tie.zone]), { role: "img", "aria-label": zone }, []);
  return html("td", { title: zone }, mark, signed(tie.affinity));
}

// Their area and their aliases, as one paragraph or none.
function describePresence(frame, person) {
  const sentences = frame.aliases
    .filter(([wearer]) => wearer === person)
    .map(([, alias, knowers]) => `Seen as ${alias}, which is known to ${knowers ? counted(knowers, "other") : "nobody else"}.`);
  if (person in frame.areas) sentences.unshift(`Area: ${frame.areas[person]}.`);
  return sentences.length ? [html("p", {}, sentences.join(" "))] : [];
}

function describePerson(frame, [person, ...marked], choose) {
  const label = run.people[person];
  if (!frame.counts[person]) return [html("p", {}, `${label} is not here at this time.`)];
  const [tied, held, friends, foes] = frame.counts[person];
  if (!tied) return [...describePresence(frame, person), html("p", {}, `${label} holds no ties at this time, and nobody holds one to them.`)];
  const partners = partnersOf(frame, person);
  const rows = partners.map(({ other, held, received }) => {
    const name = other < 0 ? labelOf(other) : html("button", { type: "button" }, labelOf(other) + deathMark(frame, other));
    const bond = bondOf(frame, other, person);
    const role = bond ? [" ", html("span", { class: "bond", title: `${label}'s ${bond}` }, bond)] : [];
    if (other >= 0) name.addEventListener("click", () => choose(other));
    return html("tr", { class: marked.includes(other) ? "marked" : "" }, html("th", { scope: "row" }, name, ...role), tieCell(held), tieCell(received));
  });
  const holds = frame.dead.includes(person) ? "has died, leaving" : "holds";
  const regard = `${label} ${holds} ${counted(held, "tie")}, and is held as a friend by ${whole(friends)} and as a foe by ${whole(foes)}.`;
  const extent =
    partners.length < tied
      ? `Listed are ${whole(partners.length)} of the ${whole(tied)} people tied to them: those in the graph, and the strongest of the rest.`
      : `Listed is everyone tied to them (${whole(tied)}), ${partners.some(({ other }) => bondOf(frame, other, person)) ? "bonds and then the " : ""}strongest first.`;
  const headings = ["With", "Feels", "Gets back"].map((text) => html("th", { scope: "col" }, text));
  return [...describePresence(frame, person), html("p", {}, `${regard} ${extent}`), html("table", {}, html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...rows))];
}
