// The one script of every page. The address is the state, and the server draws it:
//   form[data-live]   its controls are written to the address
//   [data-then]       an action: it sends data-send, if any, and then shows that address
//   [data-poll]       a part that is fetched again while it holds an open job
import { Idiomorph } from "./idiomorph.js";

const main = document.querySelector("main");
const notice = document.querySelector("#problem");
const OFFLINE = "The server does not answer. Is `memobench serve` still running?";
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

// Whether the page is behind its address, and the fetch that will bring it up to date.
let stale = false;
let drawing = null;
// The live control that is being typed in or dragged.
let typing = null;
// An action that is sent again, after a lost reply, has the same key.
let onceKey = Math.random();
// The action in hand, and the keys that were pressed after it.
let waiting = [];
// The last click on an action, unless something has been typed since.
let clicked = null;

function complain(error) {
  notice.textContent = error.message;
  notice.hidden = false;
}

async function request(address, options) {
  const response = await fetch(address, options).catch(() => {
    main.ariaBusy = stale = true;
    throw new Error(OFFLINE);
  });
  if (notice.textContent === OFFLINE) notice.hidden = true;
  return response;
}

async function fetchPage(address) {
  const response = await request(address, { headers: { Accept: "text/html" } });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** Changes only what differs, so that focus, open sections and unsent text are kept. */
function morph(element, fresh) {
  const isDraft = (old, next) =>
    old.matches?.("form:not([data-live]) :is(input, textarea, select)") &&
    old.outerHTML === next.outerHTML;
  Idiomorph.morph(element, fresh, {
    callbacks: {
      beforeNodeMorphed: (old, next) => old !== typing && !isDraft(old, next),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
}

/** One fetch is in flight at a time, and only that of the latest address is shown. */
function draw() {
  main.ariaBusy = stale = true;
  drawing ??= (async () => {
    while (stale) {
      stale = false;
      const page = await fetchPage(location.href);
      if (stale) continue;
      morph(main, page.querySelector("main"));
      document.title = page.title;
    }
  })().finally(() => (drawing = null));
  return drawing;
}

function go(address, replace) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  return draw();
}

/** A value that equals its control's data-default is left out. data-off is an unticked box's. */
function addressWith(form, changed) {
  const url = new URL(location);
  const named = [...form.elements].filter((control) => control.name);
  for (const [name, controls] of Map.groupBy(named, (control) => control.name)) {
    const values = controls
      .map((c) => [c, c.type === "checkbox" && !c.checked ? c.dataset.off : c.value])
      .filter(([control, value]) => value !== undefined && value !== control.dataset.default)
      .map(([, value]) => value);
    url.searchParams.delete(name);
    for (const value of values.some(Boolean) ? values.filter(Boolean) : values.slice(0, 1)) {
      url.searchParams.append(name, value);
    }
  }
  for (const name of ["page", ...(changed.dataset.clears ?? "").split(" ")]) {
    url.searchParams.delete(name);
  }
  return url;
}

function onControl({ type, target: control }) {
  if (control.type === "file" && type === "change") return enqueue(`#${control.id}`);
  if (!control.form?.matches("[data-live]") || !control.checkValidity()) return;
  if (control.type === "range") control.nextElementSibling.value = control.value;
  const typed = ["text", "number"].includes(control.type);
  const again = control === typing;
  typing = typed || control.type === "range" ? control : null;
  if (type === (typed ? "input" : "change")) {
    go(addressWith(control.form, control), typed && again).catch(complain);
  }
}

async function fieldsOf(control) {
  if (control.type !== "file") {
    return control.form?.matches(":not([data-live])")
      ? Object.fromEntries(new FormData(control.form))
      : {};
  }
  const files = [...control.files];
  control.value = "";
  if (files.reduce((sum, file) => sum + file.size, 0) > control.dataset.most) {
    throw new Error(control.dataset.tooLarge);
  }
  const encoded = (file) =>
    new Promise((done, fail) => {
      const reader = new FileReader();
      reader.onload = () => done({ name: file.name, content: reader.result.split(",")[1] ?? "" });
      reader.onerror = () => fail(new Error(`${file.name} cannot be read.`));
      reader.readAsDataURL(file);
    });
  return { files: await Promise.all(files.map(encoded)) };
}

/** Each {name} in an address is a field of the action's form, or of the reply. */
async function act({ selector, label }) {
  // What is sent is read from the page, so the page must first be that of the address.
  if (stale && !drawing) {
    await draw();
    throw new Error("The page was out of date, so nothing was sent. Try again.");
  }
  await drawing;
  const control = main.querySelector(selector);
  if (!control || control.disabled || control.form?.reportValidity() === false) return;
  // As when Start has since become "Download and start".
  if (label && label !== control.textContent) throw new Error("The page changed. Try again.");
  const { send, body, then, told } = control.dataset;
  const fields = await fieldsOf(control);
  const known = { ...fields };
  const filled = (text) => text.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(known[name]));
  if (send) {
    const [method, path] = send.split(" ");
    const sent = Object.entries(fields).filter(([name]) => !path.includes(`{${name}}`));
    const response = await request(filled(path), {
      method,
      headers: { "Content-Type": "application/json", "Idempotency-Key": onceKey },
      body: JSON.stringify({ ...JSON.parse(body ?? "{}"), ...Object.fromEntries(sent) }),
    });
    const reply = await response.json().catch(() => ({}));
    if (!response.ok) throw new Error(reply.detail ?? `The server replied ${response.status}.`);
    Object.assign(known, reply);
    onceKey = Math.random();
  }
  const next = new URL(filled(then), location);
  const elsewhere = next.pathname !== location.pathname;
  typing = null;
  // Back never returns to a step of labelling, whose answer may have its label by now.
  await go(next, "key" in control.dataset || next.href === location.href);
  if (elsewhere || "key" in control.dataset) scrollTo(0, 0);
  if (told) main.querySelector("#told")?.replaceChildren(told);
}

/** After a failure the waiting keys are dropped, or each would land one answer early. */
async function enqueue(selector, label) {
  if (waiting.push({ selector, label }) > 1) return;
  try {
    for (; waiting.length; waiting.shift()) await act(waiting[0]);
  } catch (error) {
    waiting = [];
    complain(new Error(`Not saved. ${error.message}`));
  }
}

/** A touch screen may count both halves of a double tap as first clicks, so time decides too. */
function isDoubled(click) {
  const last = clicked;
  clicked = click;
  const near = last && Math.hypot(click.x - last.x, click.y - last.y) < 24;
  return click.detail > 1 || (click.detail && near && click.timeStamp - last.timeStamp < 700);
}

async function poll() {
  const part = main.querySelector("[data-poll]");
  if (drawing || waiting.length || document.hidden) return;
  if (stale) return draw();
  if (!part?.querySelector("[data-open]")) return;
  const address = location.href;
  const fresh = (await fetchPage(part.dataset.poll)).querySelector("[data-poll]");
  if (drawing || address !== location.href) return;
  const open = (element) => element?.querySelectorAll("[data-open]").length;
  // A job that ends may change any figure on the page.
  return open(fresh) === open(part) ? morph(part, fresh) : draw();
}

/** A slider is left out, as the browser itself may round its value. */
function isChanged(control) {
  if (control.options) {
    const drawn = control.querySelector("[selected]") ?? control.options[0];
    return drawn?.selected === false;
  }
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  return control.type !== "range" && control.value !== control.defaultValue;
}

// A control can be changed before this script has loaded.
for (const target of main.querySelectorAll("[data-live] :is(input, select)")) {
  if (isChanged(target)) for (const type of ["input", "change"]) onControl({ type, target });
}
for (const type of ["input", "change"]) addEventListener(type, onControl);
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (notice.hidden = true));
addEventListener("input", () => (clicked = null));
addEventListener("submit", (event) => event.target.matches("[action]") || event.preventDefault());
addEventListener("click", (event) => {
  const button = event.target.closest("button[data-then]");
  if (!button) return;
  event.preventDefault();
  // The second half of a double click would land on whatever has taken the button's place.
  const selector = `#${button.id}`;
  const again = waiting.some((one) => one.selector === selector || "key" in button.dataset);
  if (!isDoubled(event) && !again) enqueue(selector, button.textContent);
});
addEventListener("keydown", (event) => {
  const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
  const selector = `[data-key~="${CSS.escape(event.key?.toLowerCase())}"]`;
  if (plain && main.querySelector(selector)) enqueue(selector);
});
for (const type of ["popstate", "pageshow"]) {
  addEventListener(type, (event) => {
    typing = null;
    if (type === "popstate" || event.persisted) draw().catch(complain);
  });
}
(async () => {
  for (;;) await pause(700).then(poll).catch(complain);
})();
