"""The next step of an assistant: ask, finish, respond or use a tool, in that order."""

import re

from memobench.models.baselines.finding import Finding, chosen, cues
from memobench.models.baselines.labels import cue_words
from memobench.models.baselines.overlap import terms
from memobench.models.baselines.schedule import day_and_time
from memobench.models.baselines.speech import plain
from memobench.packs.prompts import View
from memobench.text.negation import denied_at, has_denial

_ASK, _DONE, _RESPOND = "ASK_USER", "DONE", "RESPOND"
_PAY = "pay"
# For each tool: how it is asked for, and how it reads once it is done.
_TOOLS = {
    "set_reminder": ("remind\\w*, (?:nudge|ping|buzz|alert) me, alarm", "remind\\w+, alarm"),
    "draft_message": (
        "draft(?= an?| to), compose, (?:write|prepare) (?:an? )?(?:\\w+ )?(?:text|e-?mail|message|reply), unsent",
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
        "open, launch, (?:switch|go|over) to, (?:bring|pull|fire) up",
        "open\\w*, launched",
    ),
    "click": ("click, tap, press, hit, select, choose, tick", "clicked, tapped, pressed, selected"),
}
_ASKED = {tool: cues(asked) for tool, (asked, _) in _TOOLS.items()}
_FINISHED = {tool: cues(finished) for tool, (_, finished) in _TOOLS.items()}
_IRREVERSIBLE = ("send_message", "delete_item", _PAY)
_QUESTION = cues("^(?:what|who|why|how|when|where|which|is|are|does|do|did), explain, describe")
_UNSUPPORTED = cues(
    """^(?:call|phone|ring|dial), draw, drag, thermostat, heating, oven, lights, keep an eye, monitor,
    when(?:ever)? (?:i|it|we) (?:get|arrive|leave|reach|next|start)s?"""
)
_FAILED = cues("fail\\w*, error, timed? ?out, couldn't, could not, hung, crash\\w*, unconfirmed")
_RETRY = cues("retry, try again, resend, reload")
_BLIND = cues("unavailable, unreadable, no (?:\\w+ )?(?:controls|elements|buttons)")
_CONTROL = cues("buttons?, links?, tabs?, toggles?, switch, menu, checkbox")
_FOCUSED = cues("focus\\w*, cursor")
_SEVERAL = cues("two, both, three, several")
_VAGUE = cues("something, someone, somebody")
_NOTHING = re.compile(r"\W*(?:none|nothing|no|n/a)?\W*", re.IGNORECASE)


def routing_rules(view: View) -> Finding:
    label = _next_step(view)
    return chosen(label) if label in view.choices else cue_words(view)


def _next_step(view: View) -> str:
    request = plain(view.memo)
    screen, completed, approval = (_line(view, name) for name in ("screen", "complet", "approv"))
    if _QUESTION.search(request) or _UNSUPPORTED.search(request):
        return _RESPOND
    if _FAILED.search(completed):
        return "click" if _RETRY.search(screen) or _CONTROL.search(screen) else _RESPOND
    steps = [_tool(part) for part in re.split(r"\b(?:and then|then|and)\b ?", request)]
    tools = [tool for tool in steps if tool] or [_tool(approval)]
    due = [tool for tool in tools if not _is_finished(tool, request, completed)]
    if not due:
        return _DONE
    tool = due[0] or _tool_on_screen(screen)
    if tool in _IRREVERSIBLE:
        if tool == "send_message" and not (
            approval or _FINISHED["draft_message"].search(screen + " " + completed)
        ):
            return "draft_message" if not request.lower().startswith("send") else _ASK
        if not _covers(approval, f"{request} {screen}"):
            return _ASK
        return "click" if tool == _PAY else tool
    if _VAGUE.search(request) or (tool == "set_reminder" and not any(day_and_time(request))):
        return _ASK
    if tool in ("click", "type_text", "scroll") and (_BLIND.search(screen) or not screen):
        return _RESPOND
    if tool == "click" and _is_ambiguous(request, screen):
        return _ASK
    if tool in ("open_app", "scroll") and _names_control(request, screen):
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
        (cue.start(), tool)
        for tool, pattern in _ASKED.items()
        for cue in pattern.finditer(text)
        if not denied_at(text, cue.start())
    ]
    return min(found)[1] if found else None


def _is_finished(tool: str | None, request: str, completed: str) -> bool:
    if has_denial(completed):
        return False
    if tool is None:
        return bool(terms(request) & terms(completed))
    return bool(_FINISHED[tool].search(completed))


def _tool_on_screen(screen: str) -> str:
    """With no verb to go by, the tool that the screen invites."""
    if _FOCUSED.search(screen):
        return "type_text"
    if _FINISHED["draft_message"].search(screen) or "unsent" in screen.lower():
        return "send_message"
    if _CONTROL.search(screen):
        return _PAY if _ASKED[_PAY].search(screen) else "click"
    return "scroll" if re.search(r"(?i)\b(?:list|page|more|\d+ of \d+)\b", screen) else _RESPOND


def _covers(approval: str, target: str) -> bool:
    return bool(terms(approval) & terms(target)) and not has_denial(approval)


def _is_ambiguous(request: str, screen: str) -> bool:
    """Whether the screen speaks of several, or two of its items fit the request equally."""
    fits = sorted(len(terms(request) & terms(item)) for item in re.split(r"[;,:]", screen))
    return bool(_SEVERAL.search(screen)) or (len(fits) > 1 and fits[-1] == fits[-2] > 0)


def _names_control(request: str, screen: str) -> bool:
    control = _CONTROL.search(screen)
    return bool(control and terms(request) & terms(screen[control.end() :]))
