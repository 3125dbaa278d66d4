const PLAY_MILLISECONDS = 12000;
const slider = byId("slider");
let chosen = [];
let showTimeOnCharts = [];
let player = null;

function show() {
  const frame = run.frames[slider.value];
  const clock = dayAndHour(frame.seconds).join(", ");
  byId("clock").textContent = clock;
  slider.setAttribute("aria-valuetext", clock);
  byId("who").value = chosen[0] ?? "";
  drawGraph(frame, chosen, choose);
  byId("details").replaceChildren(...(chosen.length ? describePerson(frame, chosen[0]) : describeEveryone(frame)));
  for (const showTime of showTimeOnCharts) showTime(frame.seconds);
}

function choose(people) {
  chosen = people;
  show();
}

function seek(seconds) {
  slider.value = nearest(run.frames.map((frame) => frame.seconds), seconds);
  show();
}

function pause() {
  clearInterval(player);
  player = null;
  byId("play").textContent = "Play";
}

function play() {
  if (slider.value === slider.max) seek(firstSeconds);
  byId("play").textContent = "Pause";
  player = setInterval(() => {
    slider.stepUp();
    show();
    if (slider.value === slider.max) pause();
  }, Math.min(700, PLAY_MILLISECONDS / run.frames.length));
}

function layOut() {
  showTimeOnCharts = drawCharts(seek);
  show();
}

slider.max = run.frames.length - 1;
slider.value = slider.max;
slider.addEventListener("input", show);
byId("play").addEventListener("click", () => (player ? pause() : play()));
byId("graph").addEventListener("click", () => choose([]));
byId("who").addEventListener("change", ({ target }) => choose(target.value ? [Number(target.value)] : []));
for (const [person, label] of [...run.people.entries()].sort((a, b) => a[1].localeCompare(b[1]))) {
  byId("who").append(html("option", { value: person }, label));
}
document.querySelectorAll(".story button").forEach((button, at) => {
  button.hidden = !run.stories[at].people.length;
  button.addEventListener("click", () => {
    chosen = run.stories[at].people;
    seek(run.stories[at].seconds);
    byId("moment").scrollIntoView({ behavior: "smooth", block: "center" });
  });
});
window.addEventListener("resize", layOut);
layOut();
