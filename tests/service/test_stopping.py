"""The server stops when it is told to, whatever its job is doing."""

import signal

from memobench.store.folder import RunsFolder
from memobench.store.jobs import JobStore
from tests.scripted_server import ScriptedServer, chat
from tests.serving import queued, until

MODEL = "litellm:openai/slow"


def test_sigterm_stops_the_server_while_a_job_hangs_and_the_job_stays_queued(command):
    with ScriptedServer(chat("Late.", delay=600)) as server:
        process, client = command("--allow-model", MODEL, "--api-base", server.url)
        job = queued(client, model=MODEL, quick=True, judge="none")
        until(lambda: server.calls)
        process.terminate()
        assert process.wait(120) == -signal.SIGTERM
        # A server that had waited for the call to time out would have tried it again.
        assert [call.prompt for call in server.calls].count(server.calls[0].prompt) == 1
    assert JobStore(RunsFolder()).find(job).state == "queued"
