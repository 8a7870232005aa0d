"""The pages in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from memobench.grading.rubric import load_rubric
from memobench.service import rubric_previews as benches
from tests import planted_labels as planted
from tests.planted_labels import judge  # noqa: F401
from tests.serving import CASES, HOSTILE, finished, graded, grading, queued

expect.set_options(timeout=60_000)


def visit(page, client, path):
    page.goto(str(client.base_url.join(path)))


def test_a_run_is_started_watched_opened_and_compared(page, client):
    visit(page, client, "/jobs")
    page.get_by_role("button", name="Start the run").click()
    expect(page.get_by_role("alert")).to_have_text("Tick at least one model.")
    page.get_by_label("baseline:echo").check()
    page.get_by_label("Quick").check()
    page.get_by_role("button", name="Start the run").click()
    expect(page.locator(".job")).to_have_attribute("data-state", "done")

    page.get_by_role("link", name="Leaderboard").click()
    expect(page.locator("figure svg").first).to_contain_text("rule baseline")
    page.locator(".heat tr", has_text="baseline:echo").get_by_role("link").first.click()
    expect(page.locator(".case")).to_have_count(1)
    expect(page.locator(".case .checks .fail").first).to_be_visible()
    page.get_by_label("Card").select_option("")
    expect(page.locator(".case")).to_have_count(9)

    page.get_by_role("link", name="Runs").click()
    for box in page.locator("[name=run]").all()[:2]:
        box.check()
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("h1")).to_have_text("baseline:rules against baseline:echo")
    expect(page.locator("summary", has_text="Gained")).to_be_visible()


def test_each_key_saves_a_label_in_order(page, client):
    visit(page, client, f"/label?run={graded(client, grading())}&random=true")
    order = [shown.get_attribute("data-case") for shown in page.locator(".blind").all()]

    def saved():
        labels = client.get("/api/v1/labels").json()
        assert all(label["random"] for label in labels)
        return {label["case"]: label["passed"] for label in labels}

    page.keyboard.type("yyuns")
    expect(page.get_by_role("status")).to_have_text(f"Skipped {order[2]}.")
    assert saved() == {order[0]: True, order[1]: False}

    page.route("**/api/v1/labels", lambda route: route.abort(), times=1)
    page.keyboard.press("y")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    expect(page.locator(".blind:visible")).to_have_attribute("data-case", order[3])
    page.get_by_role("button", name="Pass").click()
    expect(page.locator("h2")).to_have_text("Only skipped answers are left")
    assert saved() == {order[0]: True, order[1]: False, order[3]: True}

    page.wait_for_load_state()
    page.keyboard.press("u")
    expect(page.locator(".blind:visible")).to_have_attribute("data-case", order[3])
    assert order[3] not in saved()


@pytest.fixture
def timid(request, monkeypatch):
    monkeypatch.setattr(benches, "is_here", lambda _: True)
    return request.getfixturevalue("judge")


def test_a_rubric_is_tuned_saved_and_compared(page, serve, no_models, timid):
    client = serve(judge=planted.JUDGE, rubric="ours.yaml")
    body = {"answers": planted.answers(), "cases": planted.cases(planted.halves), "judge": "none"}
    for row in client.post("/api/v1/grade", json=body).json()["results"]:
        label = "pass" if row["model"] == "mender" else "fail"
        client.post("/api/v1/labels", json={"run": row["run"], "case": row["case"], "label": label})

    visit(page, client, "/rubric")
    expect(page.locator("#preview")).to_contain_text("30 labelled answer(s) have no saved verdict")
    assert not timid.asked
    page.get_by_role("button", name="Ask the judge").click()
    kappa = page.locator("#agreement b").first
    expect(kappa).to_have_text("0.00")

    timid.asked.clear()
    page.get_by_label("Threshold of must").fill("0.1")
    expect(kappa).to_have_text("1.00")
    expect(page.locator(".flip", has_text="fixed")).to_have_count(15)
    page.locator("[data-check=must] [name=enabled]").uncheck()
    expect(page.locator(".flip", has_text="broken")).to_have_count(15)
    page.locator("[data-check=must] [name=enabled]").check()
    expect(kappa).to_have_text("1.00")
    assert not timid.asked

    page.get_by_label("Name of the new rubric").fill("bolder")
    page.get_by_role("button", name="Save as new").click()
    expect(page.locator("#saved")).to_contain_text("Saved rubrics/bolder.yaml")
    assert load_rubric("bolder").check("must").threshold(planted.JUDGE) == 0.1
    page.get_by_role("button", name="Ask the judge").click()
    expect(page.locator("#held-out h2")).to_have_text("On 30 held-out label(s): better")

    page.get_by_role("link", name="Judges").click()
    page.locator("[name=rubric]").select_option("bolder")
    page.get_by_role("button", name="Grade").click()
    expect(page.locator(".job").first).to_contain_text(re.compile(r"done.*rubric bolder"))
    page.get_by_role("link", name="Judges").click()
    # The tuned judge passes each mended thing, and this rubric's rules alone pass none.
    expect(page.locator(".matrix td", has_text="30 of 60 agree")).to_have_count(2)
    expect(page.locator(".case")).to_have_count(30)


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
        assert page.evaluate("document.documentElement.scrollWidth") == 375, url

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
