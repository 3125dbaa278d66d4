// Names reach the page as text nodes only, never as markup.
const run = JSON.parse(document.getElementById("data").textContent);
const ZONES = [
  ["White", "devoted"],
  ["Green", "friendly"],
  ["Yellow", "undecided"],
  ["Red", "wary"],
  ["Black", "hostile"],
];
const CLEAR = ZONES.length;
const YELLOW = 2;
const DAY = 86400;

const byId = (id) => document.getElementById(id);
const signed = (hundredths) => (hundredths < 0 ? "−" : "+") + Math.abs(hundredths / 100).toFixed(2);
const percent = (share) => (share > 0 && share < 0.01 ? "<1%" : share > 0.99 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`);
const whole = (number) => Math.round(number).toLocaleString("en");
const counted = (number, one, many = `${one}s`) => `${whole(number)} ${number === 1 ? one : many}`;
// People outside the graph have numbers below 0.
const labelOf = (person) => (person < 0 ? run.others[-1 - person] : run.people[person]);
const byLabel = (a, b) => labelOf(a).localeCompare(labelOf(b), undefined, { numeric: true });
const shortened = (text, most) => ([...text].length > most ? [...text].slice(0, most - 1).join("") + "…" : text);

// The clusters that last to the end get the first colours, so that they differ most.
const clustersLatestFirst = [...new Set([...run.frames].reverse().flatMap((frame) => frame.people.map(([, , , cluster]) => cluster)))].filter((cluster) => cluster >= 0);
const STONE = "#555a70";
const clusterColour = (cluster) => (cluster < 0 ? STONE : run.clusterColours[clustersLatestFirst.indexOf(cluster) % run.clusterColours.length]);
// What `other` is to `person`, such as "parent"; or "".
const bondOf = (frame, other, person) => frame.bonds.filter(([a, , b]) => a === other && b === person).map(([, kind]) => kind).join(", ");
const deathMark = (frame, person) => (frame.dead.includes(person) ? " †" : "");

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(byId("graph").namespaceURI, tag), attributes, children);
}

function swatch(colour) {
  return html("i", { class: "swatch", style: `background: ${colour}` });
}

function dayAndHour(seconds) {
  const minutes = Math.floor((seconds + 1e-6) / 60);
  const two = (number) => String(number).padStart(2, "0");
  return [`day ${Math.floor(minutes / 1440) + 1}`, `${two(Math.floor(minutes / 60) % 24)}:${two(minutes % 60)}`];
}

// The index of the time that is nearest; of two equals, the later.
function nearest(times, seconds) {
  const gap = (at) => Math.abs(times[at] - seconds);
  return times.reduce((best, _, at) => (gap(at) <= gap(best) ? at : best), 0);
}

function tiesIn(table) {
  const ties = [];
  for (let at = 0; at < table.length; at += 4) {
    const [source, target, affinity, zone] = table.slice(at, at + 4);
    ties.push({ source, target, affinity, zone });
  }
  return ties;
}
