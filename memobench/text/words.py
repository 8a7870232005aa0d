"""Words, stems, sentences and clauses of English text."""

import re
import threading
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

WORD = re.compile(r"\d+(?:[:.]\d+)+|[^\W_]+(?:'[^\W_]+)*")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


FUNCTION_WORDS = word_set(
    """a about above after again all also am an and any anything are as at be because been before
    being both but by can cannot could did do does doing down during each either even ever for from
    had has have having he her here hers herself him himself his how i if in instead into is it its
    itself just let may me might more most must my myself neither never no nor not nothing now of
    off on once one only onto or other our ours out over own per please rather re really shall she
    should since so some someone something still such than that the their theirs them themselves
    then there these they this those though through till to too until up upon us very was we were
    what when where whether which while who whom whose why will with without would yes yet you your
    yours yourself"""
)
HESITATIONS = word_set("um umm uh uhh er erm ah hmm mm eh")

_PLAIN_MARKS = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "‑": "-"})
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
# NFKC would make 21/2 of "2½".
_BEFORE_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_CLITIC = re.compile(r"'(?:s|re|ve|ll|d|m)$")
_SENTENCE_END = re.compile(
    r"\n+|(?<![Mm]r\.)(?<![Mm]rs\.)(?<![Mm]s\.)(?<![DdSs][rt]\.)(?<!\b\w\.\w\.)"
    r"(?:(?<=[.!?])|(?<=[.!?][\"')]))\s+|(?<=[ap]\.m\.)\s+(?=[A-Z])"
)
CLAUSE_END = re.compile(
    r"[;!?()\n—]|[.,:](?!\w)|\s-\s|\b(?:but|because|since|so|although|though|however|whereas)\b",
    re.IGNORECASE,
)
# What the stemmer cannot join: irregular forms, and the same word in another dialect or register.
_FORMS = """buy bought purchase,bring brought,break broke broken,child children kid kids,
    come came,dad father daddy,mum mom mother mam mummy mommy,grandpa grandfather grandad granddad,
    grandma grandmother gran granny,drive drove driven,eat ate eaten,fall fell fallen,feed fed,
    find found,foot feet,forget forgot forgotten,freeze froze frozen,get got gotten,give gave given,
    go went gone goes,hold held,keep kept,knife knives,leave left,lend lent,lose lost,make made,
    man men,meet met,mouse mice,pay paid,person people,run ran,say said,scarf scarves,see saw seen,
    sell sold,send sent,shelf shelves,speak spoke spoken,spend spent,steal stole stolen,
    take took taken,teach taught,tell told,think thought,tooth teeth,wear wore worn,woman women,
    write wrote written,grey gray,colour color,neighbour neighbor neighbours neighbors,
    cheque check,tyre tire tyres tires,centre center,cancel cancelled canceled cancellation,
    call phone ring rang,close shut,photo photos photograph photographs picture pictures,
    flat apartment,pound lb lbs quid,day daily,week weekly,month monthly,appointment appt,
    meeting mtg,birthday bday,minute min mins,hour hr hrs,doctor dr,yogurt yoghurt yoghurts"""
_SAME_WORD = {form: forms.split()[0] for forms in _FORMS.split(",") for form in forms.split()}
_stemmers = threading.local()


def tidy(text: str) -> str:
    """One spelling for quotes, dashes and look-alike characters."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", _BEFORE_FRACTION.sub(" ", text))
    return _INVISIBLE.sub("", text).translate(_PLAIN_MARKS)


def words(text: str) -> list[str]:
    """Lower-case words. "don't" and "8:30" are one word each."""
    return WORD.findall(tidy(text).lower())


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """The stem of a lower-case word."""
    # A Snowball stemmer keeps its work in itself, so threads cannot share one.
    if not hasattr(_stemmers, "english"):
        import snowballstemmer

        _stemmers.english = snowballstemmer.stemmer("english")
    word = _CLITIC.sub("", word)
    return str(_stemmers.english.stemWord(_SAME_WORD.get(word, word)))


@lru_cache(maxsize=100_000)
def is_content(word: str) -> bool:
    """Whether a lower-case word carries meaning of its own. Numbers are details, not content."""
    base = _CLITIC.sub("", word)
    if len(base) < 2 or base[0].isdigit() or word.endswith("n't"):
        return False
    return base not in FUNCTION_WORDS and base not in HESITATIONS


def content_stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in words(text) if is_content(word))


def runs(sequence: Sequence[str], length: int) -> list[tuple[str, ...]]:
    """Every run of `length` neighbouring words."""
    return list(zip(*(sequence[start:] for start in range(length)), strict=False))


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


def clauses(text: str) -> list[str]:
    return [part.strip() for part in CLAUSE_END.split(text) if WORD.search(part)]
