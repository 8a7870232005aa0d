"""Schemathesis against our own schema, on a server that has no model to load."""

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.serving import graded, grading, queued

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = 16


def give_real_names(part, real):
    if isinstance(part, dict):
        give_real_names(part.get("answers"), real | {"case": "title-01"})
        part.update({name: real[name] for name in real.keys() & part.keys()})
    for inner in part if isinstance(part, list) else ():
        give_real_names(inner, real)


def test_no_request_gives_a_500_or_an_undocumented_reply(client):
    run = graded(client, grading())
    job = queued(client, model="baseline:echo", quick=True)
    # Made-up names stop at the look-up, so every other request is given real ones.
    real = {"run": run, "baseline": run, "candidate": run, "runs": [run], "job": job, "case": "c0"}
    real |= {"pack": "core", "model": "baseline:echo", "judge": "none", "rubric": "default"}
    schema = schemathesis.openapi.from_dict(client.get("/api/v1/openapi.json").json())
    statuses = set()
    for operation in (found.ok() for found in schema.get_all_operations()):
        strategy = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)
        takes_input = bool(list(operation.iter_parameters()) or operation.body)

        @settings(
            max_examples=EXAMPLES if takes_input else 1,
            phases=[Phase.generate],
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(strategy, st.booleans())
        def probe(case, known):
            if known:
                give_real_names([case.path_parameters, case.query, case.body], real)
            response = case.call_and_validate(base_url=str(client.base_url), checks=CHECKS)
            statuses.add(response.status_code)
            if response.status_code == 202:
                client.post(response.headers["location"][0] + "/cancel")

        probe()
    assert {200, 202, 404, 422} <= statuses
