"""Kills, full disks, rival commands and damaged files lose no finished work."""

import json
import resource
import subprocess
import sys
from pathlib import Path

import memobench

COMMAND = ["run", "--model", "baseline:echo", "--no-baseline", "--judge", "none", "--json"]


def start(*flags, **options):
    command = [sys.executable, "-m", "memobench", *COMMAND, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, text=True, **pipes, **options)


def test_half_a_line_is_cut_and_only_the_rest_is_answered(cli):
    whole = json.loads(cli(*COMMAND, "--quick").stdout)
    run = memobench.load_run("latest")
    for path in (run.answers_file, run.grades_file(run.grading().id)):
        lines = path.read_text().splitlines(keepends=True)
        path.write_text("".join(lines[:3]) + lines[3][:20])
    assert json.loads(cli("report", "--json").stdout)["summary"][0]["ungraded"] == 6
    resumed = cli(*COMMAND, "--quick")
    assert "Answering with baseline:echo: 6 to do" in resumed.stderr
    assert json.loads(resumed.stdout)["results"] == whole["results"]
    assert len(run.answers()) == len(run.grades()) == 9


def test_two_commands_at_once_write_each_record_once():
    rivals = [start(), start()]
    outputs = [json.loads(rival.communicate()[0]) for rival in rivals]
    assert outputs[0]["results"] == outputs[1]["results"]
    run = memobench.load_run("latest")
    assert len(run.answers()) == len(run.grades()) == outputs[0]["summary"][0]["total"]


def test_a_full_disk_stops_with_a_message_and_the_run_resumes(cli):
    def small_disk():
        # Room for the cases and the answers, but not for the grades.
        resource.setrlimit(resource.RLIMIT_FSIZE, (120_000, 120_000))

    starved = start(preexec_fn=small_disk)
    errors = starved.communicate()[1]
    assert starved.returncode == 2
    assert "Traceback" not in errors
    run = memobench.load_run("latest")
    assert 0 < len(run.grades()) < len(run.answers())
    [summary] = json.loads(cli(*COMMAND).stdout)["summary"]
    assert summary["graded"] == summary["total"] == len(run.grades())


def test_a_run_from_a_later_release_is_refused_and_others_still_report(cli):
    cli("run", "--model", "baseline:echo", "--judge", "none", "--quick")
    [manifest] = Path("runs").glob("baseline-echo*/manifest.json")
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 2}))
    assert "Upgrade" in cli("show", manifest.parent, code=2).stderr
    report = cli("report")
    assert "Skipping a run" in report.stderr
    assert "baseline:rules" in report.stdout
