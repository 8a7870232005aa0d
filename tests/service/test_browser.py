"""The pages in Chromium."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from memobench.grading.rubric import load_rubric
from memobench.service import catalogue
from memobench.service.downloads import Download
from tests import planted_labels as planted
from tests.planted_labels import judge  # noqa: F401
from tests.scripted_server import ScriptedServer, chat
from tests.serving import (
    CASES,
    HOSTILE,
    TERSE,
    finished,
    graded,
    grading,
    queued,
    settled,
    sized,
    visit,
)


def many(model, right, total=40, split="test"):
    """A request to grade a model that is right on the first `right` cases."""
    cases = [CASES[0] | {"id": f"{split}{n}", "split": split} for n in range(total)]
    answers = [
        {"case": case["id"], "model": model, "answer": "task" if n < right else "idea"}
        for n, case in enumerate(cases)
    ]
    return {"answers": answers, "cases": cases}


def terse():
    Path("rubrics").mkdir()
    Path("rubrics/terse.yaml").write_text(TERSE)


def test_a_run_is_started_watched_opened_and_compared(page, client):
    visit(page, client, "/jobs")
    expect(page.locator("#start")).to_be_disabled()
    page.get_by_label("baseline:echo").check()
    page.get_by_label("Quick").check()
    page.get_by_role("button", name="Start the run").click()
    expect(page.locator(".job")).to_have_attribute("data-state", "done")
    expect(page.locator("figure svg").first).to_contain_text("rule baseline")
    page.locator(".heat tr", has_text="baseline:echo").get_by_role("link").first.click()
    expect(page.locator(".case")).to_have_count(1)
    expect(page.locator(".case .checks .fail").first).to_be_visible()

    card = page.get_by_label("Card")
    card.focus()
    page.keyboard.press("ArrowUp")
    expect(page.locator(".case")).to_have_count(9)
    expect(card).to_be_focused()
    page.go_back()
    expect(page.locator(".case")).to_have_count(1)
    expect(card).to_have_value("title")

    page.get_by_role("link", name="Runs").click()
    for box in page.locator("[name=run]").all()[:2]:
        box.check()
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("h1")).to_have_text("baseline:rules against baseline:echo")
    expect(
        page.locator("details", has_text="Gained").locator(".checks .fail").first
    ).to_be_visible()


def test_each_variant_is_a_row_and_the_form_keeps_its_choices(page, serve, no_models):
    terse()
    Path("prompts").mkdir()
    Path("prompts/app.txt").write_text("You sort voice memos.")
    with ScriptedServer(chat("task")) as served:
        client = serve(allow_model=["litellm:openai/tiny"], api_base=served.url)
        visit(page, client, "/jobs?card=memo_type&quick=true")
        for label in ("openai/tiny", "app.txt", "2-shot"):
            page.get_by_label(label).check()
            settled(page)
        page.get_by_label("Rubric").select_option("terse")
        page.locator("#start").click()
        expect(page.locator(".ranking tbody tr", has_text="hosted")).to_have_count(2)
    expect(page.locator(".ranking")).to_contain_text("tiny + app + 2-shot")
    assert sorted(len(call.body["messages"]) for call in served.calls) == [2, 6]
    assert all(call.prompt.startswith("You sort voice memos.") for call in served.calls)
    page.get_by_role("link", name="Try another model").click()
    expect(page.get_by_label("app.txt")).to_be_checked()
    page.get_by_role("link", name="New run").click()
    expect(page.get_by_label("app.txt")).not_to_be_checked()
    expect(page.get_by_label("Rubric")).to_have_value("terse")


def test_the_leaderboard_and_its_one_file_say_what_to_ship_at_the_same_target(page, client):
    sized(graded(client, many("large", 40)), 2)
    sized(graded(client, many("s" * 90, 35)), 0.5)
    graded(client, many("in-the-cloud", 40))
    visit(page, client, "/")
    expect(page.locator("h1")).to_contain_text(f"Ship {'s' * 90},")
    expect(page.locator(".ranking tr", has_text="in-the-cloud")).to_contain_text("imported")
    page.get_by_label("Good enough").fill("87.6")
    expect(page.locator("h1")).to_have_text("Ship large, the smallest model that reaches 87.6%")
    expect(page.locator(".ranking")).to_contain_text("87.5%")
    opening = page.locator(".lead, .picks").all_inner_texts()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as one file").click()
    download.value.save_as("saved.html")
    page.goto(Path("saved.html").resolve().as_uri())
    assert page.locator(".lead:visible, .picks:visible").all_inner_texts() == opening

    page.set_viewport_size({"width": 375, "height": 700})
    name = page.locator(".ranking tbody th").last
    before = name.bounding_box()
    assert page.locator(".scroll:has(.ranking)").evaluate("e => (e.scrollLeft = 999, e.scrollLeft)")
    assert name.bounding_box() == before
    assert before["width"] < 375 / 2


def test_links_and_controls_keep_their_grading(page, client):
    terse()
    runs = [graded(client, grading(m, ["task, I would say"] * 4)) for m in ("old", "new", "newest")]
    first = finished(client, queued(client, "/api/v1/gradings", runs=runs))
    later = finished(client, queued(client, "/api/v1/gradings", runs=runs, rubric="terse"))
    for path, job in (
        ("/", first),
        (f"/jobs/{first['id']}", first),
        (f"/jobs/{later['id']}", later),
    ):
        visit(page, client, path)
        page.locator(".ranking").get_by_role("link", name="old").click()
        expect(page.get_by_label("Grading")).to_have_value(job["grading"])
        expect(page.locator(".stat b").first).to_have_text("100%" if job is first else "0%")

    page.locator("[name=new_rubric]").select_option("terse")
    page.get_by_role("button", name="Grade").click()
    expect(page.locator(".job")).to_have_attribute("data-state", "done")
    expect(page.locator("[name=new_rubric]")).to_have_value("terse")
    visit(page, client, f"/compare?run={runs[0]}&run={runs[1]}&grading={later['grading']}")
    page.get_by_label("Candidate").select_option(runs[2])
    expect(page.locator("h1")).to_have_text("newest against old")
    expect(page.get_by_label("Grading")).to_have_value(later["grading"])


def test_a_second_judge_of_published_runs_stands_beside_the_first(page, serve, no_models):
    terse()
    run = graded(serve(), grading(answers=["task", "task", "task", "task, I would say"]))
    shutil.move(f"runs/{run}", f"runs/reference/{run}")
    visit(page, serve(), "/judges")
    page.locator("[name=new_rubric]").select_option("terse")
    page.get_by_role("button", name="Grade").click()
    expect(page.locator("h1")).to_have_text("The judges agree on 75% of answers")


def test_a_double_tap_cancels_one_job_and_the_page_outlives_a_restart(
    page, serve, no_models, monkeypatch
):
    monkeypatch.setattr("memobench.service.jobs.JobQueue.wake", lambda _: None)
    client = serve()
    for card in ("title", "rewrite"):
        queued(client, model="baseline:echo", card=card)
    visit(page, client, "/jobs")
    box = page.get_by_role("button", name="Cancel").first.bounding_box()
    # As a touch screen sends a double tap: two single clicks.
    for _ in range(2):
        page.mouse.click(box["x"] + 9, box["y"] + 9, delay=100)
    expect(page.locator(".job[data-state=cancelled]")).to_have_count(1)
    client.stop()
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    client = serve(port=client.base_url.port)
    expect(page.get_by_role("alert")).to_be_hidden()
    assert [job["state"] for job in client.get("/api/v1/jobs").json()] == ["queued", "cancelled"]


def saved_labels(client):
    return {label["case"]: label["passed"] for label in client.get("/api/v1/labels").json()}


def test_each_key_saves_one_label_and_undo_takes_back_the_last_key(page, client):
    visit(page, client, f"/label?run={graded(client, grading())}&random=true&rater=ann")
    shown, order = page.locator(".blind"), []
    for key in "ysns":
        order.append(shown.get_attribute("data-case"))
        page.keyboard.press(key)
        expect(page.get_by_role("status")).to_contain_text(order[-1])
    expect(page.locator("h2")).to_have_text("Only skipped answers are left")
    page.keyboard.press("u")
    expect(shown).to_have_attribute("data-case", order[3])
    assert saved_labels(client) == {order[0]: True, order[2]: False}
    page.keyboard.type("uu")
    expect(shown).to_have_attribute("data-case", order[1])
    assert saved_labels(client) == {order[0]: True}

    page.route("**/api/v1/labels", lambda route: route.abort(), times=1)
    page.keyboard.press("y")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    settled(page)
    page.get_by_role("button", name="Pass").dblclick(delay=200)
    expect(shown).to_have_attribute("data-case", order[2])
    page.get_by_role("link", name="Runs").click()
    page.go_back()
    expect(shown).to_have_attribute("data-case", order[2])
    page.get_by_role("link", name="Change").click()
    expect(page.get_by_label("Rater")).to_have_value("ann")
    assert saved_labels(client) == {order[0]: True, order[1]: True}


def test_undo_in_another_order_shows_the_answer_whose_label_it_takes(page, client):
    run = graded(client, many("phone", 60, total=120))
    for case in ("test3", "test117"):
        client.post("/api/v1/labels", json={"run": run, "case": case, "label": "pass"})
    visit(page, client, f"/label?run={run}&random=true")
    page.keyboard.press("u")
    expect(page.locator(".blind")).to_have_attribute("data-case", "test117")
    assert saved_labels(client) == {"test3": True}
    page.keyboard.press("n")
    expect(page.get_by_role("status")).to_have_text("Saved test117: fail.")
    assert not any(label["random"] for label in client.get("/api/v1/labels").json())


def test_a_rater_can_stop_see_the_corrected_rate_and_reach_the_skipped(page, client):
    run = graded(client, many("phone", 20))
    for n in range(10, 30):
        label = {"run": run, "case": f"test{n}", "label": "pass" if n < 20 else "fail"}
        client.post("/api/v1/labels", json=label | {"random": True})
    visit(page, client, f"/label?run={run}&random=true")
    skipped = page.locator(".blind").get_attribute("data-case")
    page.keyboard.press("s")
    expect(page.locator(".progress")).to_contain_text("1 skipped")
    page.get_by_role("link", name="Stop here").click()
    expect(page.locator("main")).to_contain_text("corrected for the grader's errors: 50%")
    page.get_by_role("link", name="Label the 1 skipped").click()
    expect(page.locator(".blind")).to_have_attribute("data-case", skipped)


@pytest.fixture
def timid(request, monkeypatch):
    monkeypatch.setattr(catalogue, "download_of", lambda _: Download(()))
    return request.getfixturevalue("judge")


def test_a_rubric_is_tuned_saved_and_compared(page, serve, no_models, timid):
    client = serve(judge=planted.JUDGE, rubric="ours.yaml")
    body = {"answers": planted.answers(), "cases": planted.cases(planted.halves), "judge": "none"}
    for row in client.post("/api/v1/grade", json=body).json()["results"]:
        label = "pass" if row["model"] == "mender" else "fail"
        client.post("/api/v1/labels", json={"run": row["run"], "case": row["case"], "label": label})

    visit(page, client, "/rubric?must.threshold=0.4")
    preview = page.locator("#preview")
    expect(preview).to_contain_text("30 labelled answers still lack a verdict")
    assert not timid.asked
    assert not re.search("Kappa|flips|broken", preview.inner_text())
    page.get_by_role("button", name="Ask the judge").click()
    kappa = page.locator("#agreement b").first
    expect(kappa).to_have_text("0.00")

    timid.asked.clear()
    page.get_by_label("Threshold of must", exact=True).fill("0.1")
    expect(kappa).to_have_text("1.00")
    expect(page.locator(".flip", has_text="fixed")).to_have_count(15)
    page.get_by_label("max_words").fill("12.5")
    expect(preview).to_contain_text("concise: max_words must be a whole number")
    expect(page.locator("#save")).to_be_disabled()
    page.go_back()
    expect(kappa).to_have_text("1.00")
    expect(page.get_by_label("max_words")).to_have_value("4")
    assert not timid.asked

    page.get_by_label("Name of the new rubric").fill("bolder")
    page.get_by_label("Changes apply to").select_option("next_step")
    page.get_by_role("button", name="Save as new").dblclick()
    expect(page.locator("#saved")).to_contain_text("Saved rubrics/bolder.yaml")
    saved = [load_rubric("bolder").check("must", card) for card in ("next_step", "title")]
    assert [check.threshold(planted.JUDGE) for check in saved] == [0.1, 0.5]
    expect(page.locator("#held-out")).to_have_count(0)
    page.get_by_role("button", name="Ask the judge").click()
    expect(page.locator("#held-out h2")).to_have_text("On 30 held-out labels: better")

    page.get_by_role("link", name="Judges").click()
    page.locator("[name=new_rubric]").select_option("bolder")
    page.get_by_role("button", name="Grade").click()
    # The tuned judge passes each mended thing, and this rubric's rules alone pass none.
    expect(page.locator(".matrix td", has_text="30 of 60 agree")).to_have_count(2)
    expect(page.locator(".case")).to_have_count(30)


def test_a_control_changed_before_the_script_has_loaded_still_counts(page, client):
    held = []
    page.route("**/site.js", lambda route: held.append(route))
    with page.expect_request("**/site.js"):
        page.goto(str(client.base_url.join("/jobs")), wait_until="commit")
    page.get_by_label("baseline:echo").check()
    assert "echo" not in page.url
    held[0].continue_()
    expect(page).to_have_url(re.compile("model=baseline%3Aecho"))


def test_hostile_text_is_harmless_everywhere_and_no_page_outgrows_a_phone(page, client, cli):
    long = f"{HOSTILE} {'x' * 300}"
    cases = [case | {"memo": long, "tags": [HOSTILE], "split": "dev"} for case in CASES]
    good = graded(client, grading("plain", cases=cases))
    bad = graded(client, grading(HOSTILE, [long] * 4, cases=cases))
    cli("report", "--output", "report.html")
    page.set_viewport_size({"width": 375, "height": 700})
    paths = ["/", "/runs", f"/runs/{bad}", f"/compare?run={good}&run={bad}", f"/label?run={bad}"]
    for url in [
        *(str(client.base_url.join(p)) for p in paths),
        Path("report.html").resolve().as_uri(),
    ]:
        page.goto(url)
        assert page.get_by_text("<img src=x onerror=alert(1)>").filter(visible=True).count()
        assert page.locator("img").count() == 0
        assert page.locator("html").evaluate("e => e.scrollWidth === e.clientWidth"), url

    page.locator(".ranking a", has_text="plain").click()
    expect(page.locator(".case:visible")).to_have_count(4)
    page.locator("[name=outcome]:visible").select_option("fail")
    page.locator("[name=tag]:visible").select_option(HOSTILE)
    expect(page.locator(".case:visible")).to_have_count(1)
    expect(page.locator(".case:visible")).to_contain_text(HOSTILE)


def test_a_browser_signs_in_with_the_token(page, serve):
    visit(page, serve("a-token-of-some-length"), "/jobs")
    page.get_by_label("Token").fill("a-token-of-some-length")
    page.get_by_role("button", name="Sign in").click()
    expect(page).to_have_title("Leaderboard · memobench")
    assert "token" not in page.url


@pytest.mark.model
def test_a_real_models_run_opens(page, command):
    model = "HuggingFaceTB/SmolLM2-135M-Instruct"
    _, client = command("--allow-model", model, "--judge", "none")
    job = finished(client, queued(client, model=model, card="title", quick=True))
    [result] = client.get(f"/api/v1/runs/{job['runs'][0]}/results").json()["results"]
    visit(page, client, "/")
    expect(page.get_by_role("img", name="Against memory")).to_be_visible()
    expect(page.get_by_role("img", name="Against speed")).to_be_visible()
    page.locator(".ranking").get_by_role("link", name="SmolLM2-135M-Instruct").click()
    expect(page.locator(".case .answer")).to_contain_text(result["answer"].strip())
