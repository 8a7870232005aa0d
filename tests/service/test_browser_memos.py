"""A user's own memos in Chromium, from an empty runs folder and an empty model cache."""

import json
import shlex

from playwright.sync_api import expect

from memobench.judges.settings import DEFAULT_JUDGE
from memobench.service.application import Application
from memobench.service.downloads import FIRST_MODEL
from tests.serving import visit

MEMO = "uh remind me to call the vet on Friday about the dog's booster, and ask what it costs"
SHEET = """Transcript,Moment,Wanted
oil the gate before it rains,memo_type,task
what if the shed had a skylight,memo_type,idea
post the parcel to Ann,titel,Parcel for Ann
"""


def upload(page, contents):
    page.locator("#files").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": c.encode()} for n, c in contents.items()]
    )


def test_a_sheet_is_mapped_mended_run_and_kept(page, client, cli):
    visit(page, client, "/jobs")
    page.get_by_label("baseline:echo").check()
    upload(page, {"mine.csv": SHEET})
    columns = page.locator("#columns select")
    expect(columns.nth(0)).to_have_value("memo=transcript")
    columns.nth(1).select_option("card=moment")
    columns.nth(2).select_option("expected=wanted")
    expect(page.locator("#problems li")).to_contain_text(["mine.csv:4"])
    expect(page.locator("#problems")).to_contain_text("Did you mean 'title'")
    expect(page.locator("#cases tbody tr")).to_have_count(2)
    expect(page.locator("#start")).to_be_disabled()

    upload(page, {"mine.csv": SHEET.replace("titel", "title")})
    expect(page.locator("#problems")).to_have_count(0)
    columns.nth(2).select_option("expected=wanted")
    expect(page.locator("#cases")).to_contain_text("Parcel for Ann")
    flags = shlex.split(page.locator("#read code").last.inner_text())
    page.locator("#start").dblclick()
    expect(page.locator(".ranking").first).to_contain_text("baseline:echo")
    [job] = client.get("/api/v1/jobs").json()

    again = cli("run", "--model", "baseline:echo", *flags, "--judge", "none", "--json").stdout
    assert job["runs"] == [row["run"] for row in json.loads(again)["summary"]]
    page.get_by_role("link", name="Try another model").click()
    expect(page.locator("#cases")).to_contain_text("Parcel for Ann")


def test_pasted_memos_and_transcripts_get_their_answers_side_by_side(page, client):
    visit(page, client, "/jobs?model=baseline:echo&card=title")
    page.get_by_label("Paste your own").fill("oil the gate\n\npost the parcel\nring the vet")
    page.get_by_role("button", name="Use these").click()
    expect(page.locator("#read")).to_contain_text("3 memos, which make 3 cases")
    subtitles = "1\n00:00:01,000 --> 00:00:02,000\nbook the dentist\n"
    upload(page, {"a.txt": "fix the tap", "b.srt": subtitles})
    expect(page.locator("#cases tbody tr")).to_contain_text(["fix the tap", "book the dentist"])
    page.locator("#start").click()
    expect(page.locator(".beside > .text")).to_have_text(["fix the tap", "book the dentist"])
    assert "%" not in page.locator("main").inner_text()

    page.go_back()
    upload(page, {"big.txt": "x" * 5_300_000})
    expect(page.get_by_role("alert")).to_contain_text("5 MB at most")


def test_a_memo_is_tried_in_the_playground_and_kept_as_a_case(page, client):
    visit(page, client, "/playground")
    page.get_by_label("Memo").fill(MEMO)
    for model in ("baseline:echo", "baseline:rules"):
        page.get_by_label(model).check()
    expect(page.locator("#answer")).to_be_enabled()
    page.locator("#answer").click()
    card = page.locator("[data-card=memo_type]")
    expect(card.locator("h3")).to_have_text(["baseline:rules", "baseline:echo"])
    expect(page.locator("[data-card=title] .checks .fail").first).to_be_visible()
    assert page.locator(".case").count() == 8

    card.get_by_role("textbox").fill("poem")
    card.get_by_role("button", name="Keep as a case").click()
    expect(page.get_by_role("alert")).to_contain_text("poem")
    card.get_by_role("textbox").fill("reminder")
    card.get_by_role("button", name="Keep as a case").click()
    expect(card).to_contain_text("Kept")
    page.reload()
    expect(page.locator("textarea")).to_have_value(MEMO)
    page.get_by_role("link", name="Run your kept cases").click()
    expect(page.locator("#cases tbody tr")).to_contain_text(["reminder"])
    assert client.get("/api/v1/runs").json() == []


def test_nothing_is_downloaded_without_consent(page, serve, no_models, monkeypatch):
    monkeypatch.setattr(Application, "_perform", lambda *_: None)
    client = serve(judge=DEFAULT_JUDGE)
    visit(page, client, "/jobs?quick=true")
    expect(page.locator("[name=judge]")).to_contain_text("memo-base (download, 0.4 GB)")
    page.get_by_label(f"{FIRST_MODEL} download, 0.7 GB").check()
    expect(page.locator("#start")).to_have_text("Download (1.1 GB) and start the run")
    for path in ("/rubric", "/playground"):
        assert "Download (0.4 GB)" in client.get(path).text
    for unasked in ({"model": FIRST_MODEL}, {"model": "baseline:echo", "download": False}):
        assert "not on this machine" in client.post("/api/v1/runs", json=unasked).json()["detail"]
    page.locator("#start").click()
    page.wait_for_url("**/jobs/*")
    [job] = client.get("/api/v1/jobs").json()
    assert (job["request"]["model"], job["request"]["download"]) == ([FIRST_MODEL], True)
