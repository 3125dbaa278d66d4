"use strict";

const trace = JSON.parse(document.getElementById("trace").textContent);
const { people, frames } = trace;
const NAME_PIXELS = 12;
const STEP_SECONDS = 5;
const TOP_SPEED = Math.max(1, ...frames.map((frame) => Math.max(0, ...speedsOf(frame))));

const byId = (id) => document.getElementById(id);
const colour = (person) => `hsl(${(20 + (person * 360) / people.length) % 360} 72% 72%)`;
const angleOf = (person) => (2 * Math.PI * person) / people.length - Math.PI / 2;
const seat = (person) => [ring * Math.cos(angleOf(person)), ring * Math.sin(angleOf(person))];

let step = 0;
let playing = false;
let secondsOnStep = 0;
let arrows = [];
let cast = [];
// In screen pixels, so that names keep their size on any screen. `layOut` sets them.
let ring, dot, half, spokes;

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

// Cuts from the middle, since names often differ only at their end. The lists have them whole.
function fitName(text, name, room) {
  const letters = [...name];
  for (let kept = Math.min(letters.length - 1, 40); kept > 1 && text.getComputedTextLength() > room; kept--) {
    const tail = Math.min(4, Math.floor(kept / 2));
    text.textContent = `${letters.slice(0, kept - tail).join("").trimEnd()}…${letters.slice(-tail).join("").trimStart()}`;
  }
}

// Names point outward like spokes where there are many; else they lie above or below their dots.
function drawName(group, name, person) {
  const angle = angleOf(person);
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const gap = dot * 1.3 + 4;
  const text = add(group, "text", { class: "name", "font-size": spokes ? NAME_PIXELS : half > 230 ? 15 : 13 }, name);
  const place = (attributes) => Object.entries(attributes).forEach((entry) => text.setAttribute(...entry));
  if (spokes) {
    place({ transform: `rotate(${(angle * 180) / Math.PI + (x < 0 ? 180 : 0)})`, x: x < 0 ? -gap : gap, "text-anchor": x < 0 ? "end" : "start" });
    fitName(text, name, half - ring - gap);
    return;
  }
  fitName(text, name, Math.min(170, (ring * 8.5) / people.length));
  const width = text.getComputedTextLength();
  const outermost = half - width / 2 - 2;
  const middle = Math.max(-outermost, Math.min(outermost, x * (ring + width / 2)));
  place({ x: middle - x * ring, y: (y < 0.01 ? -1 : 1) * (gap + 7), "text-anchor": "middle" });
}

function drawPerson(name, person) {
  const look = { class: "person", transform: `translate(${seat(person)})`, tabindex: 0, role: "img" };
  const group = add(byId("people"), "g", look);
  const halo = add(group, "circle", { class: "halo", r: dot, fill: colour(person) });
  add(group, "circle", { class: "body", r: dot, fill: colour(person) });
  // A number too small to read is left to the table.
  const speed = add(group, "text", { class: "speed", "font-size": Math.max(NAME_PIXELS, dot * 0.85), display: dot < 8 ? "none" : "inline" });
  drawName(group, name, person);
  add(group, "title", {}, name);
  onPointing(group, () => spotlight(({ a, b }) => a === person || b === person));
  return { group, halo, speed };
}

// A ring too full for the screen keeps its size, and scrolls.
function layOut() {
  const scroller = byId("scroller");
  const room = Math.min(scroller.offsetWidth, scroller.offsetHeight) / 2;
  spokes = people.length > room / 13;
  const margin = spokes ? Math.max(76, room * 0.3) : Math.max(room < 160 ? 44 : 50, room * 0.2);
  ring = Math.max(room - margin, spokes ? (people.length * (NAME_PIXELS + 1)) / (2 * Math.PI) : 0);
  half = ring + margin;
  dot = Math.min(spokes ? 12 : 22, ring / 6.5, (ring * 2.2) / Math.max(people.length, 1));
  const stage = byId("stage");
  stage.setAttribute("viewBox", [-half, -half, 2 * half, 2 * half].join(" "));
  stage.style.cssText = `width: ${2 * half}px; height: ${2 * half}px; --line: ${spokes ? 0.8 : ring > 150 ? 1.8 : 1.2}`;
  byId("scrolls").hidden = half < room + 1;
  scroller.scrollTo(half - scroller.clientWidth / 2, 0);
  byId("people").replaceChildren();
  cast = people.map(drawPerson);
}

// A curve from a's rim to b's, bowed to one side so that the two directions do not overlap.
function curveBetween(a, b) {
  const [[ax, ay], [bx, by]] = [seat(a), seat(b)];
  const bend = [(ax + bx) / 2 + (by - ay) * 0.11, (ay + by) / 2 - (bx - ax) * 0.11];
  const rim = (x, y) => {
    const share = (dot * 1.15) / Math.hypot(bend[0] - x, bend[1] - y);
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
  const transform = `translate(${to}) rotate(${degrees}) scale(${Math.max(0.3, dot / 26)})`;
  add(group, "polygon", { points: "2,0 -15,7 -11,0 -15,-7", transform });
  const arrow = { a, b, group, curve, speed, length: Math.hypot(to[0] - from[0], to[1] - from[1]) };
  if (kind === "holds" || kind === "started") {
    const look = { class: "walker", r: Math.max(2, dot * 0.29), fill: colour(b) };
    arrow.walker = add(byId("walkers"), "circle", { ...look, "data-speed": speed });
  }
  return arrow;
}

function moveWalkers(seconds) {
  // One scale for every step, so that the dots' speeds can be compared across steps.
  const pixelsPerSecond = ring * Math.min(0.19, 1.14 / TOP_SPEED);
  for (const { walker, curve, speed, length } of arrows) {
    if (!walker) continue;
    const walked = ((seconds * speed * pixelsPerSecond) / length + 0.15) % 1;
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

// Whether a shift's reason names the attraction from a to b.
function restsOn([source, target, started, cause], { a, b }) {
  return (a === cause && b === target) || (started ? a === source && b === cause : a === cause && b === source);
}

function listFleeting([a, b], shifts) {
  const item = add(byId("shifts"), "li", { class: "fleeting", tabindex: 0 }, `${people[a]} attracts ${people[b]} for a moment`);
  add(item, "small", {}, "it starts and stops within this step");
  onPointing(item, () => {
    const effects = shifts.filter((shift) => restsOn(shift, { a, b }));
    const isEffect = (arrow) => effects.some(([source, target]) => arrow.a === source && arrow.b === target);
    spotlight(isEffect, (arrow) => arrow.a === a && arrow.b === b);
  });
}

function counts({ shifts, pairs }) {
  const counted = (number, word) => `${number.toLocaleString("en")} ${word}${number === 1 ? "" : "s"}`;
  const starts = shifts.filter(([, , started]) => started).length;
  const holding = counted(pairs.length, "attraction");
  return step === 0 ? holding : `${counted(starts, "start")}, ${counted(shifts.length - starts, "stop")}, leaving ${holding}`;
}

function listShifts({ shifts, pairs, fleeting }) {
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
  const untold = new Set(fleeting);
  for (const shift of shifts) {
    for (const pair of untold) {
      if (!restsOn(shift, { a: pair[0], b: pair[1] })) continue;
      untold.delete(pair);
      listFleeting(pair, shifts);
    }
    const [source, target, started, cause] = shift;
    const [who, whom, by] = [people[source], people[target], people[cause]];
    const text = `${who} ${started ? "starts to attract" : "stops attracting"} ${whom}`;
    const item = add(list, "li", { class: started ? "started" : "stopped", tabindex: 0 }, text);
    const why = started ? `${whom} and ${who} attracts ${by}` : `both ${whom} and ${who}`;
    add(item, "small", {}, `because ${by} attracts ${why}`);
    const isShift = ({ a, b }) => a === source && b === target;
    onPointing(item, () => spotlight(isShift, (arrow) => restsOn(shift, arrow)));
  }
}

function listSpeeds({ pairs }, speeds) {
  people.forEach((name, person) => {
    const row = add(byId("speeds"), "tr", { tabindex: 0 });
    const walkers = pairs.filter(([a]) => a === person).map(([, b]) => people[b]);
    add(row, "td", {}, name);
    const style = `width:${(55 * speeds[person]) / TOP_SPEED}%;background:${colour(person)}`;
    add(add(row, "td", {}, speeds[person]), "span", { class: "bar", style });
    if (walkers.length > 7) {
      const all = add(add(row, "td"), "details");
      add(all, "summary", {}, `${walkers.slice(0, 3).join(", ")} and ${walkers.length - 3} more`);
      all.append(walkers.slice(3).join(", "));
    } else add(row, "td", {}, walkers.join(", ") || "nobody");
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
  const hadFocus = document.activeElement.closest("#shifts, #speeds, #timeline");
  for (const id of ["arrows", "walkers", "shifts", "speeds"]) byId(id).replaceChildren();
  const changed = new Set(frame.shifts.map(([a, b]) => `${a},${b}`));
  arrows = [
    ...frame.shifts.filter(([, , started]) => !started).map(([a, b]) => drawArrow(a, b, "stopped")),
    ...frame.fleeting.map(([a, b]) => drawArrow(a, b, "fleeting")),
    ...frame.pairs.map(([a, b]) =>
      drawArrow(a, b, changed.has(`${a},${b}`) ? "started" : "holds", speeds[a]),
    ),
  ];
  cast.forEach(({ halo, speed }, person) => {
    halo.setAttribute("r", dot * (1 + (0.55 * speeds[person]) / TOP_SPEED));
    speed.textContent = speeds[person];
  });
  buttons.forEach((button, i) => button.setAttribute("aria-current", i === step));
  byId("heading").textContent = heading();
  byId("counts").textContent = counts(frame);
  listShifts(frame);
  listSpeeds(frame, speeds);
  if (hadFocus) buttons[step].focus({ preventScroll: true });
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

const buttons = frames.map((_, number) => {
  const look = { type: "button", class: trace.period > 1 && number > trace.steps ? "cycle" : "" };
  const button = add(byId("timeline"), "button", look, number || "Start");
  button.addEventListener("click", () => goTo(number));
  return button;
});
byId("fleeting").hidden = !frames.some((frame) => frame.fleeting.length);
// The next step would take away the line that someone is reading.
for (const id of ["shifts", "speeds"]) byId(id).addEventListener("focusin", () => setPlaying(false));
byId("play").disabled = frames.length === 1;
byId("play").addEventListener("click", togglePlaying);
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "ArrowLeft") goTo(step - 1);
  else if (event.key === "ArrowRight") goTo(step + 1);
  else if (event.key === " " && !["BUTTON", "SUMMARY"].includes(event.target.tagName)) togglePlaying();
  else return;
  event.preventDefault();
});

// An address that ends in #3 opens on step 3.
const asked = Number.parseInt(location.hash.slice(1), 10);
layOut();
show(asked || 0);
setPlaying(Number.isNaN(asked) && !calm);
addEventListener("hashchange", () => /^#\d+$/.test(location.hash) && goTo(Number(location.hash.slice(1))));
const roomNow = () => `${byId("scroller").offsetWidth} ${byId("scroller").offsetHeight}`;
let laidOutFor = roomNow();
addEventListener("resize", () => {
  // A phone's address bar fires this too, as it slides away.
  if (roomNow() === laidOutFor) return;
  laidOutFor = roomNow();
  layOut();
  show(step);
});
requestAnimationFrame(animate);
