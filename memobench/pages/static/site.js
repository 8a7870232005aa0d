// What every page of the service shares. Only HTML that the server rendered is put into a page.
const problem = document.querySelector("#problem");

export function complain(error) {
  problem.textContent = error.message;
  problem.hidden = false;
}

/** The response, or an error that says what the server said. */
export async function call(method, path, body) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, ...(body && json) }).catch(() => {
    throw new Error("The server does not answer. Is `memobench serve` still running?");
  });
  if (!response.ok) {
    const said = await response.json().catch(() => ({}));
    throw new Error(said.detail ?? `The server replied ${response.status}.`);
  }
  return response;
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

function fields(form) {
  const data = new FormData(form);
  const found = Object.fromEntries(data);
  for (const { name } of form.querySelectorAll("[data-list]")) found[name] = data.getAll(name);
  return found;
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (problem.hidden = true));

for (const form of document.querySelectorAll("[data-live]")) {
  form.addEventListener("change", () => form.requestSubmit());
}

for (const form of document.querySelectorAll("[data-pair]")) {
  const count = () => {
    form.querySelector("button").disabled = new FormData(form).getAll("run").length !== 2;
  };
  form.addEventListener("change", count);
  addEventListener("pageshow", count);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const oldestFirst = [...new FormData(form)].reverse();
    location = `/compare?${new URLSearchParams(oldestFirst)}`;
  });
}

for (const form of document.querySelectorAll("[data-queue]")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = fields(form);
    if (body.model?.length === 0) return complain(new Error("Tick at least one model."));
    await call("POST", form.dataset.queue, body).then(() => (location = "/jobs"), complain);
  });
}
