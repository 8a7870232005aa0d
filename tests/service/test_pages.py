from pathlib import Path

import pytest

from tests.serving import CASES, HOSTILE, Parsed, graded, grading

PAGES = ("/", "/runs", "/judges", "/label", "/rubric", "/jobs", "/playground", "/docs")


def text(client, path, **query):
    response = client.get(path, params=query or None)
    assert response.status_code == 200, response.text
    return Parsed(response.text).text


def test_every_page_opens_on_an_empty_folder_and_writes_nothing(client):
    assert all("Leaderboard" in text(client, path) for path in PAGES)
    assert not Path("runs").exists()


def test_every_link_leads_somewhere_on_this_server(client):
    graded(client, grading())
    run = graded(client, grading("tablet", ["idea"] * 4))
    pages = (Parsed(client.get(path).text) for path in (*PAGES, f"/runs/{run}"))
    links = {link for page in pages for link in page.values("href", "src", "action")}
    followed = [link for link in links if not link.startswith(("#", "data:"))]
    assert len(followed) > 15
    assert all(link.startswith("/") and not link.startswith("//") for link in followed)
    assert {client.get(link).status_code for link in followed} == {200}


def test_a_run_is_filtered_and_paged(client):
    run = graded(client, grading())
    assert "1 of 4 answers" in text(client, f"/runs/{run}", outcome="fail", tag="even")
    assert "No answer fits" in text(client, f"/runs/{run}", outcome="fail", tag="odd")
    assert "ungraded (0)" in text(client, f"/runs/{run}", outcome="ungraded")
    many = [{"case": "c0", "answer": f"task {n}", "repeat": n} for n in range(101)]
    run = graded(client, {"answers": many, "cases": CASES})
    pages = [Parsed(client.get(f"/runs/{run}?page={n}").text) for n in (1, 2)]
    assert [page.tags.count("article") for page in pages] == [100, 1]


def test_grading_again_offers_a_judge_that_has_not_graded_yet(serve, no_models):
    client = serve(allow_judge=["flan-t5-base"])
    run = graded(client, grading())
    for path in ("/judges", f"/runs/{run}"):
        assert '<option value="flan-t5-base" selected>' in client.get(path).text


def test_small_gradings_do_not_push_the_main_ranking_aside(client):
    graded(client, grading("whole"))
    graded(client, grading("fragment", ["task"]))
    board = text(client, "/")
    assert ("whole" in board, "fragment" in board) == (True, False)


def test_a_damaged_run_is_named_and_the_rest_are_shown(client):
    graded(client, grading("sound"))
    Path("runs", graded(client, grading("broken")), "manifest.json").write_text("{")
    for path in ("/", "/runs"):
        assert "sound" in text(client, path)
        assert "damaged file" in text(client, path)


@pytest.mark.parametrize("path", ["/runs/", "/?board=", "/label?run=", "/rubric?judge="])
def test_an_unknown_name_gives_a_page_that_shows_it_as_text(client, path):
    response = client.get(path + "<img src=x>", headers={"accept": "text/html"})
    page = Parsed(response.text)
    assert response.status_code in (404, 422)
    assert ("<img src=x>" in page.text, "img" in page.tags) == (True, False)


def test_labelling_is_blind(client):
    run = graded(client, grading("secret-model", [HOSTILE]))
    shown = text(client, "/label", run=run)
    assert HOSTILE in shown
    assert not [word for word in ("secret", "veto", "clarity") if word in shown]


def test_a_rubric_is_saved_only_under_a_new_plain_name(client):
    edits = {"labels": "shipped", "edits": [{"check": "echo", "enabled": False}]}
    for name, body, cause in [
        ("../up", edits, "no name for a rubric"),
        ("default", edits, "already named"),
        ("same", {"labels": "shipped"}, "Nothing has changed"),
        ("mine", edits | {"labels": "mine"}, "no labels"),
    ]:
        response = client.post("/rubric/save", params={"name": name}, json=body)
        assert (response.status_code, cause in response.text) == (422, True)
    assert not list(Path().rglob("*.yaml"))


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("concise.max_words", "many", "max_words must be a number"),
        ("loop.min_share", "80", "min_share must be from 0 to 1"),
        ("loop.enabled", "2", "enabled must be true or false"),
    ],
)
def test_a_setting_that_cannot_be_saved_is_refused_by_name(client, setting, value, cause):
    assert cause in text(client, "/rubric", **{setting: value})
