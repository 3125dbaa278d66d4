"use strict";

const trace = JSON.parse(document.getElementById("trace").textContent);
const { people, frames } = trace;
const RING = 290;
const STEP_SECONDS = 5;
const SIZE = Math.min(26, (RING * 2.2) / Math.max(people.length, 1));
const CROWDED = people.length > 20;
const TOP_SPEED = Math.max(1, ...frames.map((frame) => Math.max(0, ...speedsOf(frame))));
// One scale for every step, so that the dots' speeds can be compared across steps.
const PIXELS_PER_SECOND = Math.min(55, 330 / TOP_SPEED);

const byId = (id) => document.getElementById(id);
const colour = (person) => `hsl(${(20 + (person * 360) / people.length) % 360} 72% 72%)`;
const angleOf = (person) => (2 * Math.PI * person) / people.length - Math.PI / 2;
const seat = (person) => [RING * Math.cos(angleOf(person)), RING * Math.sin(angleOf(person))];

let step = 0;
let playing = false;
let secondsOnStep = 0;
let arrows = [];

function speedsOf(frame) {
  const speeds = people.map(() => 0);
  for (const [, attracted] of frame.pairs) speeds[attracted] += 1;
  return speeds;
}

// Names only ever become text nodes, never markup.
function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function onPointing(element, highlight) {
  for (const type of ["mouseenter", "focus"]) element.addEventListener(type, highlight);
  for (const type of ["mouseleave", "blur"]) element.addEventListener(type, () => spotlight());
}

function drawPerson(name, person) {
  const group = add(byId("people"), "g", { class: "person", transform: `translate(${seat(person)})` });
  const halo = add(group, "circle", { class: "halo", r: SIZE, fill: colour(person) });
  add(group, "circle", { r: SIZE, fill: colour(person) });
  const speed = add(group, "text", { class: "speed", "font-size": SIZE * 0.85 });
  const letters = [...name];
  const room = CROWDED ? 13 : 16;
  const short = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : name;
  add(group, "text", labelPlace(angleOf(person)), short);
  add(group, "title", {}, name);
  onPointing(group, () => spotlight(({ a, b }) => a === person || b === person));
  return { group, halo, speed };
}

function labelPlace(angle) {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const gap = SIZE * 1.5 + 8;
  if (CROWDED) {
    return {
      transform: `rotate(${(angle * 180) / Math.PI + (x < 0 ? 180 : 0)})`,
      x: x < 0 ? -gap : gap,
      "text-anchor": x < 0 ? "end" : "start",
      "font-size": Math.min(13, SIZE * 2),
    };
  }
  const anchor = Math.abs(x) < 0.1 ? "middle" : x < 0 ? "end" : "start";
  return { x: x * gap, y: y * (gap + 8), "text-anchor": anchor, "font-size": 19 };
}

// A curve from a's rim to b's, bowed to one side so that the two directions do not overlap.
function curveBetween(a, b) {
  const [[ax, ay], [bx, by]] = [seat(a), seat(b)];
  const bend = [(ax + bx) / 2 + (by - ay) * 0.11, (ay + by) / 2 - (bx - ax) * 0.11];
  const rim = (x, y) => {
    const share = (SIZE * 1.15) / Math.hypot(bend[0] - x, bend[1] - y);
    return [x + (bend[0] - x) * share, y + (bend[1] - y) * share];
  };
  return [rim(ax, ay), bend, rim(bx, by)];
}

function pointOn([from, bend, to], t) {
  return [0, 1].map((i) => (1 - t) ** 2 * from[i] + 2 * t * (1 - t) * bend[i] + t ** 2 * to[i]);
}

function drawArrow(a, b, kind, speed) {
  const curve = curveBetween(a, b);
  const [from, bend, to] = curve;
  const group = add(byId("arrows"), "g", { class: `arrow ${kind}` });
  const path = add(group, "path", { d: `M${from} Q${bend} ${to}` });
  if (kind === "started") path.setAttribute("pathLength", 1);
  const degrees = (Math.atan2(to[1] - bend[1], to[0] - bend[0]) * 180) / Math.PI;
  const transform = `translate(${to}) rotate(${degrees}) scale(${SIZE / 26})`;
  add(group, "polygon", { points: "2,0 -15,7 -11,0 -15,-7", transform });
  const arrow = { a, b, group, curve, speed, length: Math.hypot(to[0] - from[0], to[1] - from[1]) };
  if (kind === "holds" || kind === "started") {
    const look = { class: "walker", r: Math.max(2, SIZE * 0.29), fill: colour(b) };
    arrow.walker = add(byId("walkers"), "circle", { ...look, "data-speed": speed });
  }
  return arrow;
}

function moveWalkers(seconds) {
  for (const { walker, curve, speed, length } of arrows) {
    if (!walker) continue;
    const walked = ((seconds * speed * PIXELS_PER_SECOND) / length + 0.15) % 1;
    walker.setAttribute("transform", `translate(${pointOn(curve, 1 - walked)})`);
  }
}

function spotlight(isLit = null, isCause = () => false) {
  const involved = new Set();
  for (const arrow of arrows) {
    const lit = !isLit || isLit(arrow) || isCause(arrow);
    arrow.group.classList.toggle("dim", !lit);
    arrow.group.classList.toggle("cause", isCause(arrow));
    arrow.walker?.classList.toggle("dim", !lit);
    if (lit) involved.add(arrow.a).add(arrow.b);
  }
  cast.forEach(({ group }, i) => group.classList.toggle("dim", !!isLit && !involved.has(i)));
}

function listShifts({ shifts, pairs }) {
  const list = byId("shifts");
  if (step === 0) {
    people.forEach((name, person) => {
      const attracted = pairs.filter(([a]) => a === person).map(([, b]) => people[b]);
      if (attracted.length === 0) return;
      const item = add(list, "li", { tabindex: 0 }, `${name} attracts ${attracted.join(", ")}`);
      onPointing(item, () => spotlight(({ a }) => a === person));
    });
    if (pairs.length === 0) add(list, "li", {}, "Nobody attracts anybody.");
  }
  for (const [source, target, started, cause] of shifts) {
    const [who, whom, by] = [people[source], people[target], people[cause]];
    const text = `${who} ${started ? "starts to attract" : "stops attracting"} ${whom}`;
    const item = add(list, "li", { class: started ? "started" : "stopped", tabindex: 0 }, text);
    const why = started ? `${whom} and ${who} attracts ${by}` : `both ${whom} and ${who}`;
    add(item, "small", {}, `because ${by} attracts ${why}`);
    const [linkA, linkB] = started ? [source, cause] : [cause, source];
    const isShift = ({ a, b }) => a === source && b === target;
    const isCause = ({ a, b }) => (a === cause && b === target) || (a === linkA && b === linkB);
    onPointing(item, () => spotlight(isShift, isCause));
  }
}

function listSpeeds({ pairs }, speeds) {
  people.forEach((name, person) => {
    const row = add(byId("speeds"), "tr");
    const walkers = pairs.filter(([a]) => a === person).map(([, b]) => people[b]);
    add(row, "td", {}, name);
    const style = `width:${(65 * speeds[person]) / TOP_SPEED}%;background:${colour(person)}`;
    add(add(row, "td", {}, speeds[person]), "span", { class: "bar", style });
    const many = walkers.length > 7 && `${walkers.slice(0, 3).join(", ")} and ${walkers.length - 3} more`;
    add(row, "td", { title: walkers.join(", ") }, many || walkers.join(", ") || "nobody");
    onPointing(row, () => spotlight(({ a }) => a === person));
  });
}

function heading() {
  const name = step === 0 ? "At the start" : `Step ${step}`;
  if (step < frames.length - 1) return name;
  if (trace.period === 1) return `${name}: settled`;
  return `${name}: back to ${trace.steps ? `step ${trace.steps}` : "the start"}`;
}

function show(number) {
  step = Math.max(0, Math.min(frames.length - 1, number));
  secondsOnStep = 0;
  const frame = frames[step];
  const speeds = speedsOf(frame);
  for (const id of ["arrows", "walkers", "shifts", "speeds"]) byId(id).replaceChildren();
  const changed = new Set(frame.shifts.map(([a, b]) => `${a},${b}`));
  arrows = [
    ...frame.shifts.filter(([, , started]) => !started).map(([a, b]) => drawArrow(a, b, "stopped")),
    ...frame.pairs.map(([a, b]) =>
      drawArrow(a, b, changed.has(`${a},${b}`) ? "started" : "holds", speeds[a]),
    ),
  ];
  cast.forEach(({ halo, speed }, person) => {
    halo.setAttribute("r", SIZE * (1 + (0.55 * speeds[person]) / TOP_SPEED));
    speed.textContent = speeds[person];
  });
  buttons.forEach((button, i) => button.setAttribute("aria-current", i === step));
  byId("heading").textContent = heading();
  listShifts(frame);
  listSpeeds(frame, speeds);
  spotlight();
  moveWalkers(0);
}

function setPlaying(value) {
  playing = value && frames.length > 1;
  byId("play").textContent = playing ? "Pause" : "Play";
}

function goTo(number) {
  setPlaying(false);
  show(number);
}

function togglePlaying() {
  setPlaying(!playing);
  if (playing && step === frames.length - 1 && trace.period === 1) show(0);
}

function advance() {
  if (step < frames.length - 1) show(step + 1);
  else if (trace.period > 1) show(trace.steps + 1);
  else setPlaying(false);
}

const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
let lastMilliseconds = null;

function animate(milliseconds) {
  // A tab that was hidden must not skip ahead when it comes back.
  secondsOnStep += Math.min(0.25, (milliseconds - (lastMilliseconds ?? milliseconds)) / 1000);
  lastMilliseconds = milliseconds;
  if (playing && secondsOnStep > STEP_SECONDS) advance();
  if (playing || !calm) moveWalkers(secondsOnStep);
  requestAnimationFrame(animate);
}

const cast = people.map(drawPerson);
const buttons = frames.map((_, number) => {
  const look = { type: "button", class: trace.period > 1 && number > trace.steps ? "cycle" : "" };
  const button = add(byId("timeline"), "button", look, number || "Start");
  button.addEventListener("click", () => goTo(number));
  return button;
});
byId("stage").style.setProperty("--line", CROWDED ? 0.8 : 2.2);
byId("play").disabled = frames.length === 1;
byId("play").addEventListener("click", togglePlaying);
addEventListener("keydown", (event) => {
  if (event.key === "ArrowLeft") goTo(step - 1);
  else if (event.key === "ArrowRight") goTo(step + 1);
  else if (event.key === " " && event.target.tagName !== "BUTTON") togglePlaying();
  else return;
  event.preventDefault();
});

// An address that ends in #3 opens on step 3.
const asked = Number.parseInt(location.hash.slice(1), 10);
show(asked || 0);
setPlaying(Number.isNaN(asked) && !calm);
requestAnimationFrame(animate);
