"""Transcripts, sheets under other headers, and the rows of other tools."""

import csv
import json
import shlex
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memobench.errors import InputError
from memobench.packs.loading import load_cases, load_pack, read_cases
from memobench.packs.prompts import messages
from memobench.results.saved_runs import describe_cases

SAID = "Remind me to water the plants on Sunday at 10:30."
HALVES = [{"text": " Remind me to water the plants"}, {"text": " on Sunday at 10:30."}]
SRT = (
    "1\n00:00:00,000 --> 00:00:02,000\nRemind me to <i>water</i>\nthe plants\n\n"
    "2\n00:00:02,000 --> 00:00:04,000\non Sunday at 10:30.\n"
)
VTT = (
    "WEBVTT\nKind: captions\n\nNOTE made by the app\n\nintro\n00:00.000 --> 00:02.000 align:start\n"
    "Remind me to <c>water</c> the plants\n\nNOTE a pause\n\nend\n00:02.000 --> 00:04.000\n"
    "on Sunday at 10:30.\n"
)
FORMS = {
    "a.txt": f"{SAID}\n",
    "a.SRT": SRT,
    "a.vtt": VTT,
    "a.json": json.dumps({"text": f" {SAID}", "segments": HALVES}),
    "whisperx.json": json.dumps({"segments": HALVES}),
    "empty-text.json": json.dumps({"text": "", "segments": HALVES}),
    "list.json": json.dumps([{"start": 0, "end": 2, **half} for half in HALVES]),
    "cpp.json": json.dumps({"transcription": HALVES}),
}


@pytest.fixture(scope="module")
def core():
    return load_pack("core")


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode())
    return Path(name)


def sheet(*rows):
    with Path("a.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return Path("a.csv")


def cases(pack):
    return [case for _, case in pack.items()]


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize(("mark", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_each_form_of_transcript_gives_the_words_alone(core, name, mark, line_end):
    path = write(name, mark + FORMS[name].replace("\n", line_end))
    [case] = cases(load_cases(path, core, ["title"]))
    assert (case.id, case.memo, case.has_gold) == (path.stem, SAID, False)


@pytest.mark.parametrize("name", FORMS)
def test_a_code_fence_around_a_transcript_is_not_speech(core, name):
    path = write(name, f"```text\n{FORMS[name]}\n```\n")
    assert cases(load_cases(path, core, ["title"]))[0].memo == SAID


def test_speakers_keep_their_names(core):
    cue = "\n\n00:00.000 --> 00:02.000\n"
    path = write("a.vtt", f"WEBVTT{cue}<v Ann>I do Q&amp;A{cue}<v Ann>today{cue}<v Bo>Fine")
    assert cases(load_cases(path, core, ["title"]))[0].memo == "Ann: I do Q&A today Bo: Fine"


@pytest.mark.parametrize("name", ["a.SRT", "a.vtt"])
def test_only_a_subtitles_own_tags_are_taken_out(core, name):
    said = "keep it < 5 and > 2 <inaudible> mail <bo@example.com>"
    path = write(name, FORMS[name].replace("the plants", f"<00:01.500><B>{said}</B>"))
    assert cases(load_cases(path, core, ["title"]))[0].memo == SAID.replace("the plants", said)


def test_speech_that_lists_the_names_of_fields_is_no_header(core):
    said = "for the report we need the input, history, tags, and the totals\nby Friday"
    assert cases(load_cases(write("a.txt", said), core, ["title"]))[0].memo == said


def test_a_folder_goes_to_every_card_that_needs_only_a_memo(core):
    for name in ("a.txt", "a.vtt", "a.json"):
        write(f"in/{name}", FORMS[name])
    for name in ("may/b.txt", "a.m4a", "c.m4a", "notes.docx", ".DS_Store"):
        write(f"in/{name}", "buy stamps")
    reading = read_cases(Path("in"), core)
    wanted = [card.id for card in core.cards if card.id != "similar_memo"]
    assert list(reading.pack.by_id) == [f"{m}:{card}" for card in wanted for m in ("a", "may/b")]
    audio, others, copies = reading.notes
    assert "c.m4a: audio is not read" in audio and "a.m4a" not in audio
    assert "notes.docx" in others and "a.json, a.vtt" in copies


def test_two_transcripts_of_one_name_that_differ_are_both_kept(core):
    write("in/a.txt", "buy stamps"), write("in/a.srt", SRT)
    assert list(load_cases("in", core, ["title"]).by_id) == ["a.txt", "a.srt"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("in/a.m4a", "x", "in: audio is not read. Use your app's own transcripts"),
        ("in/a.docx", "x", "holds no transcripts"),
        ("in/a.txt", " \n", r"a\.txt: the transcript is empty"),
        ("in/a.json", '{"a": 1}', "not a Whisper transcript"),
        ("in/a.json", '{\n"text": "a",\n]', r"a\.json:3: broken JSON"),
        ("in/a.srt", "just words", r"a\.srt:1: 'just words'"),
        ("in/a.srt", SRT.replace("00:00:04,000", "later"), r"a\.srt:7: "),
        ("in/a.vtt", VTT.replace("00:04.000", "later"), r"a\.vtt:13: "),
        ("in/a.vtt", f"{VTT}\nand the ferns\n", r"a\.vtt:16: 'and the ferns'"),
        ("in/a.vtt", SRT, "begins with WEBVTT"),
    ],
)
def test_no_speech_is_lost_in_silence(core, name, text, message):
    write(name, text)
    with pytest.raises(InputError, match=message):
        load_cases("in", core)


@given(st.sampled_from([("a.srt", SRT), ("a.vtt", VTT)]), st.integers(0, 200), st.integers(1, 9))
def test_a_damaged_transcript_is_read_or_named(core, form, start, length):
    name, text = form
    try:
        damaged = write(name, text[:start] + text[start + length :])
        assert cases(load_cases(damaged, core, ["title"]))[0].memo
    except InputError as error:
        assert str(error).startswith(name)


def test_a_table_saved_as_txt_is_still_a_table(core):
    path = write("a.txt", "Memos\nid\tcard\tmemo\tmust\n7\ttitle\tbuy stamps\tIt is on stamps.\n")
    assert cases(load_cases(path, core))[0].must == ("It is on stamps.",)


def test_the_flags_that_a_refusal_shows_mend_it(core):
    path = sheet(["Moment", "What Was Said", "Right answer"], ["reminder", "I paid it, done", "No"])
    with pytest.raises(InputError, match=r"a\.csv:1: no column is named 'memo'") as refusal:
        load_cases(path, core)
    flags = shlex.split(str(refusal.value).partition("Or give: ")[2])[1::2]
    [case] = cases(load_cases(path, core, columns=flags))
    assert (case.id, case.card, case.memo) == ("1", "reminder", "I paid it, done")
    assert (case.reference, case.choice, case.must) == ("No", ("no",), ())


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        (["memo"], "write FIELD=NAME"),
        (["Text=memo"], "Unknown field in --column: 'Text'"),
        (["memo=Text", "expected=Gold"], "--column expected: Unknown column 'gold'"),
        (["memo=Text"], "a.csv:2: a right answer belongs to one card"),
    ],
)
def test_columns_that_do_not_fit_are_refused(core, columns, message):
    with pytest.raises(InputError, match=message):
        load_cases(sheet(["Text", "Expected"], ["buy stamps", "Stamps"]), core, columns=columns)


@pytest.mark.parametrize("field", ["expected", "reference"])
@pytest.mark.parametrize(
    ("card", "answer", "choice"),
    [
        ("reminder", "Yes: submit it by Friday, no later", ("yes",)),
        ("reminder", "No reminder is needed", ("no",)),
        ("calendar", "TRUE", ("yes",)),
        ("memo_type", "Meeting note. It lists a task.", ("meeting note",)),
        ("memo_type", "This is an idea", ("idea",)),
        ("title", "Stamps", ()),
    ],
)
def test_a_right_answer_alone_is_gold(core, field, card, answer, choice):
    [case] = cases(load_cases(sheet(["card", "memo", field], [card, "m", answer]), core))
    assert (case.has_gold, case.reference, case.choice) == (True, answer, choice)


@pytest.mark.parametrize(
    ("card", "answer"),
    [
        ("reminder", "No later than Friday"),
        ("memo_type", "task or idea"),
        ("memo_type", "not a task"),
    ],
)
def test_an_unclear_choice_is_never_guessed(core, card, answer):
    with pytest.raises(InputError, match=r"a\.csv:2: .*cannot tell which choice"):
        load_cases(sheet(["card", "memo", "expected"], [card, "m", answer]), core)


@pytest.mark.parametrize("name", ["core", "hard", "structured", "screen", "router"])
def test_the_choice_read_from_each_shipped_reference_is_its_gold(jsonl, name):
    pack = load_pack(name)
    closed = [case for case in cases(pack) if case.choice]
    rows = [c.model_dump(include={"id", "card", "memo", "candidates", "reference"}) for c in closed]
    read = load_cases(jsonl("a.jsonl", rows), pack).by_id
    assert all(read[case.id][1].choice[0] in case.choice for case in closed)


def test_a_changed_expected_answer_is_changed_gold(core):
    one, other = (
        cases(load_cases(sheet(["card", "memo", "expected"], ["reminder", "m", answer]), core))[0]
        for answer in ("Yes. Call on Monday.", "Yes. Call on Friday.")
    )
    assert one.digest != other.digest


def test_released_cases_keep_their_digests_and_hashes(core):
    # Both are as the first release gave them.
    assert core.by_id["memo_type-01"][1].digest[:16] == "a841317b22459d3e"
    assert describe_cases(core)["cases_hash"] == "12fe5670cfa61a4d"


def test_promptfoo_assertions_become_gold_or_are_reported(core):
    header = ["transcript", "__expected1", "__expected2", "__description", "__prefix"]
    path = sheet(
        header,
        ["buy stamps", "Stamps", "not-icontains: a.b", "short", ""],
        ["call Al", "llm-rubric: It names Al; briefly.", "javascript: true", "", "Hi"],
        ["pay rent", "contains-any: rent, Rent", "", "", ""],
    )
    reading = read_cases(path, core, ["title"])
    first, second, third = cases(reading.whole())
    assert (first.memo, first.reference, first.rationale) == ("buy stamps", "Stamps", "short")
    assert [(c.type, c.value) for c in first.checks] == [("not_regex", r"(?i)a\.b")]
    assert second.must == ("It names Al; briefly.",)
    assert [(c.type, c.value) for c in third.checks] == [("regex", "rent|Rent")]
    assert reading.notes == [
        "a.csv:3: not honoured: __expected2: 'javascript: true'.",
        "a.csv:3: not honoured: __prefix: 'Hi'.",
    ]


def test_inspect_samples_run_without_a_card(core, jsonl):
    rows = [
        {"id": 4, "input": "Title: buy stamps", "target": ["Stamps", "Post"], "metadata": {"a": 1}},
        {"input": "Which is sooner?", "choices": ["Monday", "Friday"], "target": "A"},
    ]
    reading = read_cases(jsonl("a.jsonl", rows), core)
    first, second = cases(reading.whole())
    assert (first.id, first.card, first.reference) == ("4", "general", "Stamps")
    assert (second.id, second.candidates["B"], second.choice) == ("2", "Friday", ("A",))
    assert "a further target, 'Post'" in reading.notes[0] and "metadata" in reading.notes[1]


def test_a_chat_gives_instruction_history_memo_and_answer(core, jsonl):
    turns = [("System", "Title it."), ("user", "a"), ("ASSISTANT", "A"), ("user", "buy stamps")]
    chat = [{"role": role, "content": text} for role, text in turns]
    chat.append({"role": "assistant", "content": [{"type": "text", "text": "Stamps"}]})
    [case] = cases(load_cases(jsonl("a.jsonl", [{"messages": chat}]), core))
    assert (case.question, case.history) == ("Title it.", ("user: a", "assistant: A"))
    assert (case.memo, case.reference) == ("buy stamps", "Stamps")


def test_a_chat_of_our_own_prompt_finds_its_card(core, jsonl):
    card, known = core.by_id["calendar-02"]
    chat = [*messages(card, known), {"role": "assistant", "content": known.reference}]
    [case] = cases(load_cases(jsonl("a.jsonl", [{"messages": chat}]), core))
    assert (case.card, case.memo, case.question) == ("calendar", known.memo, None)
    assert case.choice == ("yes",)
