import { call, complain, pause } from "./site.js";

const [checks, save, preview, saved, reset] = ["checks", "save", "preview", "saved", "reset"].map(
  (id) => document.getElementById(id),
);
const { card, ...setup } = Object.fromEntries(new FormData(document.querySelector("#setup")));
const valueOf = (input) => (input.type === "checkbox" ? input.checked : Number(input.value));
checks.reset();
const original = new Map([...checks.elements].map((input) => [input, valueOf(input)]));
// Held-out labels are shown only for a saved rubric, so that they steer no change.
let heldOut = false;
let wanted = null;

function edits() {
  const found = [];
  for (const row of checks.querySelectorAll(".check")) {
    const inputs = [...row.querySelectorAll("input")];
    const changed = inputs.filter((i) => i.validity.valid && valueOf(i) !== original.get(i));
    row.classList.toggle("changed", changed.length > 0);
    const edit = { check: row.dataset.check, card: card || null, settings: {} };
    for (const input of changed) {
      if (input.dataset.setting) edit.settings[input.dataset.setting] = valueOf(input);
      else edit[input.name] = valueOf(input);
    }
    if (changed.length) found.push(edit);
  }
  return found;
}

const request = () => ({ ...setup, edits: edits(), held_out: heldOut });

/** One request is in flight at a time, and the last change always gets its own. */
async function refresh(fresh = false) {
  const idle = wanted === null;
  wanted = { fresh: fresh || Boolean(wanted?.fresh) };
  save.querySelector(".primary").disabled = reset.disabled = edits().length === 0;
  if (!idle) return;
  preview.ariaBusy = "true";
  for (let sent; sent !== wanted; ) {
    const path = `/rubric/preview?fresh=${wanted.fresh}`;
    sent = Object.assign(wanted, { fresh: false });
    try {
      preview.innerHTML = await (await call("POST", path, request())).text();
    } catch (error) {
      const note = Object.assign(document.createElement("p"), { className: "panel empty" });
      note.textContent = error.message;
      preview.replaceChildren(note);
    }
  }
  wanted = null;
  preview.ariaBusy = "false";
}

function changed() {
  for (const slider of checks.querySelectorAll("[type=range]")) {
    slider.nextElementSibling.value = Number(slider.value).toFixed(3);
  }
  heldOut = false;
  refresh();
}

async function ask(button) {
  button.disabled = true;
  let job = await (await call("POST", "/rubric/ask", request())).json();
  while (["queued", "running"].includes(job.state)) {
    button.textContent = job.total ? `Asking: ${job.done} of ${job.total}` : "Waiting for the judge";
    await pause(500);
    job = await (await call("GET", `/api/v1/jobs/${job.id}`)).json();
  }
  if (job.error) complain(new Error(job.error));
}

addEventListener("beforeunload", (event) => {
  if (!heldOut && edits().length) event.preventDefault();
});
checks.addEventListener("input", changed);
checks.addEventListener("submit", (event) => event.preventDefault());
reset.addEventListener("click", () => {
  checks.reset();
  changed();
});
preview.addEventListener("click", ({ target }) => {
  if (target.id === "ask") ask(target).catch(complain).then(() => refresh(true));
});
save.addEventListener("submit", async (event) => {
  event.preventDefault();
  const path = `/rubric/save?${new URLSearchParams(new FormData(save))}`;
  try {
    saved.innerHTML = await (await call("POST", path, request())).text();
    heldOut = true;
    refresh();
  } catch (error) {
    complain(error);
  }
});
refresh(true);
