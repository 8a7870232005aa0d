// Shows one page of the file at a time. Without scripts, they follow one another.
const pages = [...document.querySelectorAll(".page")];

function filter(form) {
  const { card, tag, outcome } = Object.fromEntries(new FormData(form));
  const answers = [...form.closest(".page").querySelectorAll(".case")];
  for (const answer of answers) {
    const has = answer.dataset;
    answer.hidden = Boolean(
      (card && has.card !== card) ||
        (outcome && has.outcome !== outcome) ||
        (tag && !JSON.parse(has.tags).includes(tag)),
    );
  }
  const shown = answers.filter((answer) => !answer.hidden).length;
  form.querySelector("output").textContent = `${shown} of ${answers.length} answers`;
}

function show() {
  const [id, card] = location.hash.slice(1).split("?").map(decodeURIComponent);
  const wanted = pages.find((page) => page.id === id) ?? pages[0];
  for (const page of pages) page.hidden = page !== wanted;
  for (const tab of document.querySelectorAll(".tabs a")) {
    tab.ariaCurrent = tab.hash === `#${wanted.id}` ? "page" : null;
  }
  const form = wanted.querySelector("form");
  if (form) {
    form.reset();
    form.elements.card.value = card ?? "";
    filter(form);
  }
  requestAnimationFrame(() => scrollTo(0, 0));
}

addEventListener("change", (event) => filter(event.target.form));
addEventListener("hashchange", show);
show();
