import { call, complain } from "./site.js";

// The same keys as `memobench label`.
const KEYS = { y: "pass", p: "pass", 1: "pass", n: "fail", f: "fail", 0: "fail", s: "skip", u: "undo" };
const sitting = document.querySelector("#sitting");
const answers = [...document.querySelectorAll(".blind")];
// For each answer passed, its label's id, or null if it was skipped.
const steps = [];
let waiting = [];
let leaving = false;

function show(told, counted = 0) {
  answers.forEach((answer, index) => (answer.hidden = index !== steps.length));
  const bar = sitting.querySelector("progress");
  bar.value += counted;
  sitting.querySelector("#count").textContent = bar.value;
  sitting.querySelector("#told").textContent = told;
  scrollTo(0, 0);
}

/** Fetches the next answers. Skipped ones stay at the head of the queue, to be passed over. */
function reload(skipped) {
  leaving = true;
  const url = new URL(location);
  url.searchParams.set("skipped", skipped);
  location.replace(url);
}

async function undo() {
  const label = steps.length ? steps.at(-1) : sitting.dataset.last;
  if (label) await call("DELETE", `/api/v1/labels/${label}`);
  if (!steps.length) return label ? reload(sitting.dataset.skipped) : show("Nothing to undo.");
  steps.pop();
  show("Undone.", label ? -1 : 0);
}

async function act(action) {
  if (action === "undo") return undo();
  const shown = answers[steps.length]?.dataset;
  if (!shown) return;
  if (action === "skip") {
    steps.push(null);
    show(`Skipped ${shown.case}.`);
  } else {
    const about = { run: sitting.dataset.run, case: shown.case, repeat: Number(shown.repeat) };
    const body = { ...about, ...JSON.parse(sitting.dataset.options), label: action };
    steps.push((await (await call("POST", "/api/v1/labels", body)).json()).id);
    show(`Saved ${shown.case}: ${action}.`, 1);
  }
  if (steps.length === answers.length) {
    reload(Number(sitting.dataset.skipped) + steps.filter((step) => !step).length);
  }
}

/** Keys take effect in order. After a failure the rest are dropped, or each would land one early. */
async function press(action) {
  if (waiting.push(action) > 1) return;
  try {
    while (waiting.length && !leaving) {
      await act(waiting[0]);
      waiting.shift();
    }
  } catch (error) {
    complain(new Error(`Not saved. ${error.message}`));
  }
  waiting = [];
}

if (sitting) {
  addEventListener("keydown", (event) => {
    const action = KEYS[event.key.toLowerCase()];
    if (action && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) press(action);
  });
  for (const button of sitting.querySelectorAll("[data-action]")) {
    button.addEventListener("click", () => press(button.dataset.action));
  }
}
