// Shows one page of the file at a time, as #PAGE?FILTERS says. Without scripts, all of them show.
const pages = [...document.querySelectorAll(".page")];
let shown = null;

function filter(form, query) {
  const [card, tag, outcome] = ["card", "tag", "outcome"].map(
    (name) => (form.elements[name].value = query.get(name) ?? ""),
  );
  const answers = [...form.closest(".page").querySelectorAll(".case")];
  for (const answer of answers) {
    const has = answer.dataset;
    answer.hidden = Boolean(
      (card && has.card !== card) ||
        (outcome && has.outcome !== outcome) ||
        (tag && !JSON.parse(has.tags).includes(tag)),
    );
  }
  const left = answers.filter((answer) => !answer.hidden).length;
  form.querySelector("output").textContent = `${left} of ${answers.length} answers`;
}

function show() {
  const [id, query] = location.hash.slice(1).split("?");
  const wanted = pages.find((page) => page.id === decodeURIComponent(id)) ?? pages[0];
  for (const page of pages) page.hidden = page !== wanted;
  for (const link of document.querySelectorAll(".tabs a")) {
    link.ariaCurrent = link.hash === `#${wanted.id}` ? "page" : null;
  }
  const form = wanted.querySelector("form");
  if (form) filter(form, new URLSearchParams(query));
  if (wanted !== shown) requestAnimationFrame(() => scrollTo(0, 0));
  shown = wanted;
}

addEventListener("change", ({ target }) => {
  location.hash = `${shown.id}?${new URLSearchParams(new FormData(target.form))}`;
});
addEventListener("hashchange", show);
show();
