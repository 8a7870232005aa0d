"""Every flag, route, JSON key and Python name of a release keeps working. Adding is free."""

import re
from pathlib import Path

from memobench.running.options import GradeOptions, RunOptions
from memobench.service.app import PAGES, create_app
from memobench.service.catalogue import ServeOptions
from tests.store import interface

# Whether these hold anything depends on how well the grader does, and on what was measured.
MAY_BE_EMPTY = re.compile(r"--json .*\b(judge_agreement|judges\.agreement|reasons|fooled)\.")


def test_nothing_of_release_0_1_0_is_gone():
    released = Path(__file__).with_name("interface-0.1.0.txt").read_text().splitlines()
    now = {
        *interface.flags(),
        *interface.routes(create_app(ServeOptions(judge="none"))),
        *interface.pages(*PAGES),
        *interface.json_keys(),
        *interface.python_names({"run": RunOptions, "grade": GradeOptions}),
    }

    def is_empty(line):
        found = MAY_BE_EMPTY.search(line)
        start = line[: found.end()] if found else None
        return start and (".reasons." in start or not any(x.startswith(start) for x in now))

    assert [line for line in released if line not in now and not is_empty(line)] == []
