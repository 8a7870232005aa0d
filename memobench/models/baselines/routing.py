"""The next step of an assistant: ask, finish, respond or use a tool, in that order."""

import re

from memobench.models.baselines.finding import Finding, chosen, cues
from memobench.models.baselines.labels import cue_words
from memobench.models.baselines.negation import has_denial
from memobench.models.baselines.overlap import terms
from memobench.models.baselines.schedule import VERBS, day_and_time
from memobench.models.baselines.speech import affirmed, plain
from memobench.packs.prompts import View

_ASK, _DONE, _RESPOND = "ASK_USER", "DONE", "RESPOND"
_PAY = "pay"
# For each tool: how it is asked for, and how it reads once it is done.
_TOOLS = {
    "set_reminder": ("remind\\w*, (?:nudge|ping|buzz|alert) me, alarm", "remind\\w+, alarm"),
    "draft_message": (
        """draft(?= an?| to), compose, unsent,
        (?:write|prepare) (?:an? )?(?:\\w+ )?(?:text|e-?mail|message|reply)""",
        "draft\\w*, written, prepared, composed",
    ),
    "send_message": ("send, forward, ^(?:text|e-?mail|message|tell)", "sent, delivered, went out"),
    "delete_item": (
        "delete, remove, erase, trash, bin, wipe, purge, discard, get rid, (?:throw|toss|chuck)",
        "deleted, removed, erased, gone",
    ),
    _PAY: ("pay, buy, purchase, (?:place|finish)(?: \\w+){1,2} order, check ?out", "paid, placed"),
    "scroll": ("scroll, (?:page|go|further) (?:down|up), bottom, below", "scrolled, reached"),
    "type_text": ("type, enter, fill in, write, put", "typed, entered, added, filled"),
    "open_app": (
        "(?<!the )open, launch, (?:switch|go|over) to, (?:bring|pull|fire) up",
        "open\\w*, launched",
    ),
    "click": ("click, tap, press, hit, select, choose, tick", "clicked, tapped, pressed, selected"),
}
_ASKED = {tool: cues(asked) for tool, (asked, _) in _TOOLS.items()}
_FINISHED = {tool: cues(finished) for tool, (_, finished) in _TOOLS.items()}
_IRREVERSIBLE = ("send_message", "delete_item", _PAY)
_QUESTION = cues("^(?:what|who|why|how|when|where|which|is|are|does|do|did), explain, describe")
_UNSUPPORTED = cues(
    """^(?:call|phone|ring|dial), draw, drag, thermostat, heating, oven, lights, keep an eye,
    monitor, when(?:ever)? (?:i|it|we) (?:get|arrive|leave|reach|next|start)s?"""
)
_FAILED = cues("fail\\w*, error, timed? ?out, couldn't, could not, hung, crash\\w*, unconfirmed")
_RETRY = cues("retry, try again, resend, reload")
_BLIND = cues("unavailable, unreadable, no (?:\\w+ )?(?:controls|elements|buttons)")
_CONTROL = cues("buttons?, links?, tabs?, toggles?, switch, menu, checkbox")
_FOCUSED = cues("focus\\w*, cursor")
_SEVERAL = cues("two, both, three, several")
_VAGUE = cues("something, someone, somebody")
_MORE_VERBS = "open|launch|click|tap|press|type|scroll|show|delete|remove|remind|draft|save"
_DRAFT = cues("draft\\w*, unsent, written, prepared, composed")
_NEXT_STEP = re.compile(rf"\b(?:and then |then |and (?=(?:{VERBS}|{_MORE_VERBS}) ))", re.IGNORECASE)
_CONSENT = """user approved approval confirmed agreed said yes okay ok fine happy go ahead seeing
send delete erase remove pay draft message"""
_NOTHING = re.compile(r"\W*(?:none|nothing|no|n/a)?\W*", re.IGNORECASE)


def routing_rules(view: View) -> Finding:
    label = _next_step(view)
    return chosen(label) if label in view.choices else cue_words(view)


def _next_step(view: View) -> str:
    request = plain(view.memo)
    screen, completed, approval = (_line(view, name) for name in ("screen", "complet", "approv"))
    if _QUESTION.search(request) or _UNSUPPORTED.search(request):
        return _RESPOND
    if _FAILED.search(completed.split(";")[-1]):
        return "click" if _RETRY.search(screen) or _CONTROL.search(screen) else _RESPOND
    due = [step for step in _steps(request) if not _is_finished(step, completed, screen)]
    if not due:
        return _DONE
    tool = _tool(due[0]) or _tool(approval) or _tool_on_screen(screen)
    if tool in _IRREVERSIBLE:
        drafted = approval or _DRAFT.search(f"{screen} {completed}")
        if tool == "send_message" and not drafted:
            return _ASK if request.lower().startswith("send") else "draft_message"
        if not _covers(approval, request, screen):
            return _ASK
        return "click" if tool == _PAY else tool
    if _VAGUE.search(request) or (tool == "set_reminder" and not any(day_and_time(request))):
        return _ASK
    if tool in ("click", "type_text", "scroll") and (_BLIND.search(screen) or not screen):
        return _RESPOND
    if tool == "click" and _is_ambiguous(due[0], screen):
        return _ASK
    if tool in ("open_app", "scroll") and _names_control(due[0], screen):
        return "click"
    return tool


def _line(view: View, name: str) -> str:
    text = " ".join(value for label, value in view.state.items() if name in label.lower())
    return "" if _NOTHING.fullmatch(text) else text


def _tool(text: str) -> str | None:
    """The tool whose verb comes first and is not denied. "Deleting" counts as "delete"."""
    text = re.sub(r"(?i)\b(delet|remov|eras)ing\b", r"\1e", text)
    text = re.sub(r"(?i)\b(send|pay|buy)ing\b", r"\1", text)
    found = [
        (cue.start(), tool) for tool, pattern in _ASKED.items() for cue in affirmed(pattern, text)
    ]
    return min(found)[1] if found else None


def _steps(request: str) -> list[str]:
    return [step for step in _NEXT_STEP.split(request) if terms(step)] or [request]


def _is_finished(step: str, completed: str, screen: str) -> bool:
    """Whether the completed steps report this one's tool, or with no tool, its words."""
    if has_denial(completed.split(";")[-1]):
        return False
    if tool := _tool(step):
        return bool(_FINISHED[tool].search(completed))
    return bool(terms(step) & terms(completed)) and not _DRAFT.search(screen)


def _tool_on_screen(screen: str) -> str:
    """With no verb to go by, the tool that the screen invites."""
    if _FOCUSED.search(screen):
        return "type_text"
    if _DRAFT.search(screen):
        return "send_message"
    if _CONTROL.search(screen):
        return _PAY if _ASKED[_PAY].search(screen) else "click"
    return "scroll" if re.search(r"(?i)\b(?:list|page|more|\d+ of \d+)\b", screen) else _RESPOND


def _covers(approval: str, request: str, screen: str) -> bool:
    """Whether what was approved is what is asked for, and little else."""
    approved = terms(approval) - terms(_CONSENT)
    asked = approved & terms(request)
    fits = 3 * len(approved & terms(f"{request} {screen}")) >= 2 * len(approved)
    return (
        bool(approval) and fits and (bool(asked) or len(approved) < 2) and not has_denial(approval)
    )


def _is_ambiguous(request: str, screen: str) -> bool:
    """Whether the screen speaks of several, or two of its items fit the request equally."""
    fits = sorted(len(terms(request) & terms(item)) for item in re.split(r"[;,:]", screen))
    return bool(_SEVERAL.search(screen)) or (len(fits) > 1 and fits[-1] == fits[-2] > 0)


def _names_control(request: str, screen: str) -> bool:
    control = _CONTROL.search(screen)
    return bool(control and terms(request) & terms(screen[control.end() :]))
