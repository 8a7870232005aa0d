import { call, complain, pause } from "./site.js";

const list = document.querySelector("#jobs");
let shown = "";

async function refresh() {
  const html = await (await call("GET", "/jobs/list")).text();
  if (html !== shown) list.innerHTML = shown = html;
}

// The list may be replaced between a press and its release, and then no click would follow.
for (const type of ["pointerdown", "click"]) {
  list.addEventListener(type, (event) => {
    const job = event.target.dataset.cancel;
    if (job && !event.button) call("POST", `/api/v1/jobs/${job}/cancel`).then(refresh, complain);
  });
}

for (;;) {
  const busy = list.querySelector("[data-cancel]");
  await pause(busy ? 700 : 4000);
  if (!document.hidden) await refresh().catch(complain);
}
