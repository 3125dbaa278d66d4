const MOST_NAMED = 45;
const MOST_LINES = 1200;

// One scale for the whole run, so that people move only when their ties do.
function projection(width, height) {
  const everyone = run.frames.flatMap((frame) => frame.people);
  const fit = (axis, size, margin) => {
    const values = everyone.map((person) => person[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return (value) => (high > low ? margin + ((value - low) / (high - low)) * (size - 2 * margin) : size / 2);
  };
  return [fit(1, width, 58), fit(2, height, 36)];
}

// Each of the two draws the half of the line that is nearer to them, in the colour of their own zone.
function tieLine(tie, points, emphasised) {
  const [from, to] = [points.get(tie.source), points.get(tie.target)];
  const strength = Math.abs(tie.affinity) / 100;
  return svg("line", {
    x1: from.x,
    y1: from.y,
    x2: (from.x + to.x) / 2,
    y2: (from.y + to.y) / 2,
    stroke: run.zoneColours[tie.zone],
    "stroke-width": 0.7 + (emphasised ? 4 : 2.6) * strength,
    opacity: tie.zone === YELLOW ? (emphasised ? 0.4 : 0.1) : emphasised ? 1 : 0.35 + 0.55 * strength,
  });
}

// A tie that is not returned goes on in dots, so that its line does not end in the air.
function unreturnedHalves(ties, allTies, points) {
  const held = new Set(allTies.map((tie) => `${tie.source} ${tie.target}`));
  const halves = ties
    .filter((tie) => !held.has(`${tie.target} ${tie.source}`))
    .map((tie) => {
      const [from, to] = [points.get(tie.source), points.get(tie.target)];
      return `M${(from.x + to.x) / 2} ${(from.y + to.y) / 2}L${to.x} ${to.y}`;
    });
  return svg("path", { class: "unreturned", d: halves.join("") });
}

function drawGraph(frame, chosen, choose) {
  const graph = byId("graph");
  const { width, height } = graph.getBoundingClientRect();
  const [toX, toY] = projection(width, height);
  const points = new Map(frame.people.map(([person, x, y]) => [person, { x: toX(x), y: toY(y) }]));
  const touches = (tie) => tie.source === chosen[0] || tie.target === chosen[0];
  const allTies = tiesOf(frame);
  const ties = allTies
    .filter((tie) => !chosen.length || touches(tie))
    .sort((a, b) => Math.abs(a.affinity) - Math.abs(b.affinity))
    .slice(-MOST_LINES);
  const tied = new Set(ties.flatMap((tie) => [tie.source, tie.target]));
  const few = frame.people.length <= MOST_NAMED;
  const radius = few && width > 500 ? 10 : 6;

  const people = frame.people.map(([person, , , cluster]) => {
    const { x, y } = points.get(person);
    const standing = chosen.includes(person) ? "chosen" : chosen.length && !tied.has(person) ? "faint" : "";
    const mark = svg(
      "g",
      { class: `person ${standing}`, transform: `translate(${x} ${y})` },
      svg("title", {}, `${run.people[person]}, cluster ${cluster}`),
      svg("circle", { r: radius + (standing === "chosen" ? 3 : 0), fill: clusterColour(cluster) }),
    );
    if (few || standing === "chosen") mark.append(svg("text", { y: radius + 16 }, shortened(run.people[person], 18)));
    mark.addEventListener("click", (event) => {
      event.stopPropagation();
      choose(person === chosen[0] ? [] : [person]);
    });
    return mark;
  });
  const lines = ties.map((tie) => tieLine(tie, points, chosen.length > 0));
  graph.replaceChildren(unreturnedHalves(ties, allTies, points), ...lines, ...people);
}

function describeEveryone(frame) {
  const ties = tiesOf(frame);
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
    html("h3", {}, "Ties in the graph, by zone"),
    html("ul", {}, ...rows),
    html("p", {}, "The half of a line that is nearer to someone shows how they feel; it is dotted if they hold no tie. Friends are drawn close together, and a dot has the colour of its cluster."),
    html("p", {}, "Choose someone to see their ties, and drag the slider to move through time."),
  ];
}

function describePerson(frame, person) {
  if (!frame.people.some(([present]) => present === person)) return [html("p", {}, "Not here at this time.")];
  const ties = tiesOf(frame);
  const returned = new Map(ties.filter((tie) => tie.target === person).map((tie) => [tie.source, tie.affinity]));
  const rows = ties
    .filter((tie) => tie.source === person)
    .sort((a, b) => b.affinity - a.affinity)
    .map((tie) =>
      html(
        "li",
        { title: ZONES[tie.zone]?.join(": ") ?? "" },
        swatch(run.zoneColours[tie.zone]),
        html("span", {}, run.people[tie.target]),
        html("b", {}, signed(tie.affinity)),
        html("small", {}, returned.has(tie.target) ? signed(returned.get(tie.target)) : "none"),
      ),
    );
  if (!rows.length) return [html("p", {}, "Holds no ties at this time.")];
  return [html("h3", {}, "What they feel, and get in return"), html("ul", {}, ...rows)];
}
