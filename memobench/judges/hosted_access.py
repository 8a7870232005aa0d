"""Whether a hosted judge can be called from here. Imports no litellm, and contacts nothing."""

from memobench.errors import InputError
from memobench.judges.settings import JudgeSettings
from memobench.models.hosted.address import JUDGE_KEY, Address, locate
from memobench.models.opening import LITELLM


def judge_address(settings: JudgeSettings) -> Address:
    name = settings.model.removeprefix(LITELLM)
    return locate(name, settings.api_base, JUDGE_KEY, settings.api_key_env)


def unusable_reason(settings: JudgeSettings) -> str | None:
    """What keeps a hosted judge, or a panel with one, from being called. None for other judges."""
    try:
        return next(filter(None, (address.key_problem() for address in _addresses(settings))), None)
    except InputError as error:
        return str(error).removesuffix(".")


def require_access(settings: JudgeSettings) -> None:
    """Raise now what the judge's first call would, so that no model answers in vain."""
    for address in _addresses(settings):
        address.require_key()


def server_needed(settings: JudgeSettings) -> str | None:
    """The address at which this judge expects a server of the user's own to be running."""
    return next(filter(None, (address.own_server for address in _addresses(settings))), None)


def _addresses(settings: JudgeSettings) -> list[Address]:
    if settings.type == "litellm":
        return [judge_address(settings)]
    members = (member for member in settings.members if not isinstance(member, str))
    return [address for member in members for address in _addresses(member)]
