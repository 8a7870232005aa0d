"""A damaged stored file gives a message that names it, never a traceback or a wrong total."""

import json
import random
import re
import shlex
import shutil
import tempfile
from pathlib import Path

import pytest

import memobench
from memobench.files.shipped import SHIPPED
from memobench.store.folder import RunsFolder, runs_in
from memobench.store.jobs import Job, JobStore
from memobench.store.labels import LabelStore, Opinion
from memobench.store.manifest import Agreement
from tests.made_packs import case, cli, graded, write_pack

ANSWERS = ["keep", "keep", "erase", "ask", "keep", "erase"]
ECHO = ["run", "--model", "baseline:echo", "--judge", "none", "--pack", "made"]
FILES = ["manifest.json", "pack.json", "cases.jsonl", "answers.jsonl"]
FILES += ["grades/*.json", "grades/*.jsonl"]
OPINION = Opinion(passed=True, rater="ann", rater_type="human", random=True)


@pytest.fixture
def run():
    """It passes 3 of 6, and lies beside a run that passes them all."""
    write_pack([case(n) for n in range(6)])
    graded("other", ["keep"] * 6)
    return graded("phone", ANSWERS)


def cut(data, at):
    return data[: int(len(data) * at)]


def cut_at_a_line(data, at):
    lines = data.splitlines(keepends=True)
    return b"".join(lines[: int(len(lines) * at)])


def on_a_line(change):
    def damage(data, at):
        lines = data.splitlines(keepends=True)
        n = int(len(lines) * at)
        return b"".join([*lines[:n], change(lines[n]), *lines[n + 1 :]])

    return damage


DAMAGE = {
    "cut": cut,
    "cut at a line": cut_at_a_line,
    "double": lambda data, _: data * 2,
    "double a line": on_a_line(lambda line: line * 2),
    "blank": lambda *_: b"",
    "blank a line": on_a_line(lambda _: b"\n"),
    "zero a line": on_a_line(lambda line: bytes(len(line) - 1) + b"\n"),
    "empty a record": on_a_line(lambda _: b"{}\n"),
    "remove": lambda *_: None,
}


def spoil(path, how, at=0.5):
    data = DAMAGE[how](path.read_bytes(), at)
    path.unlink() if data is None else path.write_bytes(data)


def ok(*words, codes=(0,)):
    result = cli(*words)
    assert isinstance(result.exception, SystemExit | None), repr(result.exception)
    assert result.exit_code in codes, result.output
    return result


def totals(result):
    return {
        s["model"]: (s["passed"], s["graded"], s["total"], s["complete"])
        for s in json.loads(result.stdout)["summary"]
    }


def each_damage(name):
    """Every kind of damage, each at a place that is drawn with a fixed seed."""
    draw = random.Random(name)
    return [(how, draw.random()) for how in DAMAGE]


@pytest.mark.parametrize("name", FILES)
def test_a_run_is_whole_incomplete_or_skipped_and_its_command_mends_it(run, name):
    for how, at in each_damage(name):
        runs = Path(shutil.copytree("runs", Path(tempfile.mkdtemp(dir="."), "runs")))
        [path] = (runs / run.id).glob(name)
        spoil(path, how, at)
        report = ok("report", "--json", "--runs-dir", runs)
        found = totals(report)
        assert found["other"] == (6, 6, 6, True)
        if "phone" in found:
            passed, done, total, complete = found["phone"]
            assert (total, complete) == (6, done == 6)
            assert 3 - (6 - done) <= passed <= 3
        else:
            [warning] = report.stderr.splitlines()
            assert path.name in warning or (how, name) == ("remove", "grades/*.json"), warning
        ok("show", "phone", "--runs-dir", runs, codes=(0, 2))
        again = ["grade", "answers.json", "--pack", "made", "--judge", "none", "--json"]
        assert totals(ok(*again, "--runs-dir", runs)) == {"phone": (3, 6, 6, True)}


@pytest.mark.parametrize("name", ["labels.jsonl", ".agreement-v1/*", ".jobs/*", ".cache/*.sqlite"])
def test_the_other_stored_files_change_no_total(run, name):
    if not Path("runs/labels.jsonl").exists():
        folder, labels = RunsFolder(), LabelStore(RunsFolder())
        labels.add([labels.new(run, answer, OPINION) for answer in run.answers()])
        folder.save_agreement(run.grading().id, Agreement(kappa=0.5, n=9, labels="mine"))
        JobStore(folder).save(Job(kind="run", title="A run", request={}))
        (cache := folder.cache()).put({"key": "value"})
        cache.close()
    for how, at in each_damage(name):
        runs = Path(shutil.copytree("runs", Path(tempfile.mkdtemp(dir="."), "runs")))
        [path] = runs.glob(name)
        spoil(path, how, at)
        assert len(JobStore(RunsFolder(runs)).all()) <= 1
        for words in (["report"], ["grade", "phone", "--judge", "none"]):
            result = ok(*words, "--json", "--runs-dir", runs, codes=(0, 2))
            if result.exit_code:
                assert f"{path}:" in result.stderr and name == "labels.jsonl"
            else:
                assert totals(result)["phone"] == (3, 6, 6, True)
                corrected = json.loads(result.stdout)["corrected"]
                assert all(one["labels"] <= 6 for one in corrected.values())


def test_cut_cases_cannot_pass_a_threshold_even_in_a_run_of_the_first_release():
    write_pack([case(n, "keep" if n < 2 else "ask") for n in range(6)])
    run = graded("phone", ["keep"] * 6)
    run.save_manifest(run.manifest.model_copy(update={"cases_sha256": None}))
    spoil(run.cases_file, "cut at a line", 0.34)
    refused = ok("grade", "latest", "--judge", "none", "--min-pass", 45, codes=[2])
    assert "cases.jsonl" in refused.stderr
    again = ["grade", "answers.json", "--pack", "made", "--judge", "none", "--min-pass", 45]
    assert "passed 33.3%" in ok(*again, codes=[1]).stderr


def test_repeating_run_mends_its_folder_and_keeps_what_was_damaged(run):
    whole = totals(ok(*ECHO, "--json"))
    echo = memobench.load_run("echo")
    spoil(echo.cases_file, "cut")
    spoil(echo.answers_file, "zero a line")
    damaged = echo.answers_file.read_bytes()
    again = ok(*ECHO, "--json")
    assert totals(again) == whole
    assert "5 of 6 answers are saved" in again.stderr
    assert (echo.folder / "answers.jsonl.damaged").read_bytes() == damaged


@pytest.mark.parametrize("name", ["manifest.json", "cases.jsonl"])
def test_latest_does_not_fall_back_to_an_older_run(run, name):
    spoil(run.folder / name, "cut")
    assert name in ok("show", "latest", codes=[2]).stderr


def test_a_damaged_agreement_is_ignored_with_one_warning(run):
    Path("runs/.agreement-v1").mkdir()
    Path(f"runs/.agreement-v1/{run.grading().id}.json").write_text('{"kappa": ')
    [warning] = ok("report").stderr.splitlines()
    assert f".agreement-v1/{run.grading().id}.json" in warning


def test_a_run_with_windows_newlines_and_every_published_run_are_sound(run):
    for path in run.folder.rglob("*.json*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert totals(ok("report", "--json"))["phone"] == (3, 6, 6, True)
    published = SHIPPED / "runs" / "reference"
    assert len(runs_in(published)) == len(list(published.glob("*/manifest.json"))) > 0


@pytest.mark.parametrize(
    "saved",
    [
        lambda data: data + b"\n \n",
        lambda data: data.rstrip(),
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n").rstrip(),
    ],
)
def test_labels_saved_from_an_editor_are_all_kept(run, saved):
    store = LabelStore(RunsFolder())
    *first, last = (store.new(run, answer, OPINION) for answer in run.answers()[:3])
    store.add(first)
    store.path.write_bytes(saved(store.path.read_bytes()))
    assert store.current() == first
    store.add([last])
    assert store.current() == [*first, last]


def test_a_killed_run_is_called_unfinished_and_its_advice_works():
    write_pack([case(n) for n in range(6)])
    ok(*ECHO, "--no-baseline")
    run = memobench.load_run("echo")
    shutil.rmtree(run.folder / "grades")
    spoil(run.answers_file, "cut at a line", 0.34)
    told = ok("report", codes=[2]).stderr
    assert "is unfinished: 2 of 6 answers are saved" in told
    assert "Repeat the command that began it" in told
    graded("other", ["keep"] * 6)
    assert "is unfinished" in ok("report").stderr
    ok(*printed(told)[0], "--judge", "none", codes=[3])


def printed(text):
    """The commands in some output that name a run."""
    found = re.findall(r"memobench ((?:show|label|grade|compare) [^`\n]+)", text)
    return [shlex.split(words) for words in found]


@pytest.mark.parametrize("form", ["reference/{}", "reference:{}", "{}", "runs/reference/{}"])
def test_a_published_run_has_the_same_names_everywhere(run, form, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    Path("runs/reference").mkdir()
    shutil.move(run.folder, "runs/reference")
    name = form.format(run.id)
    [show] = printed(ok("report", name).stdout)
    [label] = printed(ok("label", name, "--export", "my sheet.csv").stdout)
    assert show[1] == label[1] == f"reference:{run.id}"
    ok(*show)
    Path("my sheet.csv").write_text("case,label\nc0,pass\n")
    ok(*label)
    assert [one.run for one in LabelStore(RunsFolder()).current()] == [run.id]


def test_printed_commands_keep_to_another_runs_folder_even_one_called_reference(monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    write_pack([case(n) for n in range(6)])
    for folder in ("reference/runs", "my runs/reference"):
        [show, *_] = printed(ok(*ECHO, "--runs-dir", folder).stdout)
        assert "baseline:" in ok(*show).stdout
        ok("grade", "echo", "--judge", "none", "--runs-dir", folder)
        assert len(runs_in(Path(folder))) == 2


def test_min_pass_does_not_fault_the_baseline_that_was_added():
    core = ["run", "--model", "baseline:echo", "--judge", "none", "--quick", "--min-pass", 100]
    told = ok(*core, codes=[1]).stderr
    assert "baseline:echo passed" in told and "baseline:rules passed" not in told
    assert "baseline:rules passed" in ok(*core, "--model", "baseline:rules", codes=[1]).stderr


@pytest.mark.parametrize("name", FILES[:4])
def test_damaged_dev_answers_of_a_classifier_are_never_overcounted(name):
    published = min((SHIPPED / "runs" / "reference").glob("*/fitting")).parent
    run = Path(shutil.copytree(published, Path("runs", published.name)))
    [path] = run.glob(f"fitting/*/{name}")
    saved = path.read_bytes()
    for how in ("cut", "double", "blank"):
        spoil(path, how)
        report = ok("report")
        dev = int(re.search(r" (\d+) +108 *\n", report.stdout)[1])
        assert dev == 36 or (dev < 36 and (name == "answers.jsonl" or name in report.stderr))
        path.write_bytes(saved)
