"""Telling whether a file that cannot be used may have asked for silence. If so, nothing is written.

The file is searched as plain text, since what it meant is the very thing that could not be parsed.
"""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

import webencodings

from bot.repository.settings_file import SettingsFile, salvage_settings

# The keys that can keep us from writing, each with the values that ask for nothing.
_NO, _YES, _NONE = ("false", "no", "off"), ("true", "yes", "on"), ("[]",)
_QUIETING = {
    "dry_run": _NO,
    "review": _NO,
    "comment": _YES,
    "label": _YES,
    "create_labels": _YES,
    "fact_labels": _YES,
    "learned_labels": _YES,
    "related_issues": _YES,
    "ask_for_info": _YES,
    "extends": _NONE,
    "disable": _NONE,
    "skip_labels": _NONE,
    "skip_authors": _NONE,
    "skip_roles": _NONE,
    "max_comments_per_hour": _NONE,
}
# Other values of these may ask for less, or for more.
_ADJUSTING = ("min_confidence", "advice", "labels", "needs_info_label")
_KEYS = {key.replace("_", ""): key for key in SettingsFile.model_fields}
_MAX_MENTIONS = 500
_REMARK = re.compile(r"(?m)(?:^|[ \t])#.*")
_MENTION = re.compile(
    r"""(?imx) (?: (?P<anywhere>dry[\W_]?run) | (?:^|[{,]) [^\w\n{,]{0,40} (?P<key>[a-z][\w-]{2,30}) )
    (?P<sign>["']?\ {0,9}[:=：])? (?= [^\w\n\[]{0,9} (?P<value>\[\]|\w*) )"""
)


def unmet_wish(data: bytes, in_force: SettingsFile, overridden: Collection[str] = ()) -> str | None:
    """Return a key by which faulty settings may ask for more silence than those in force give."""
    stated, defaults = salvage_settings(data), SettingsFile()
    for written, key, value in _mentions(data):
        holds = written == key and getattr(defaults, key) != getattr(in_force, key) == getattr(stated, key)
        if not (holds or key in overridden or value in _QUIETING[key]):
            return key
    for key in _ADJUSTING:
        if (
            key in stated.model_fields_set
            and key not in overridden
            and getattr(stated, key) != getattr(in_force, key)
        ):
            return key
    # Any fault under `runs` loses the whole key, and leaving the key out is how watching is turned off.
    is_lost = "runs" not in stated.model_fields_set and re.search(r"(?im)^runs\b", _text(data))
    may_watch = in_force.runs.workflows or in_force.extends
    return "runs" if may_watch and (is_lost or stated.runs != in_force.runs) else None


def asks_for_dry_run(data: bytes) -> bool:
    """For a faulty signature file, which may be settings that were put in the wrong place."""
    return bool(re.search(r"(?im)^dry[\W_]?run *:(?! *(?:false|no|off)\b)", _text(data)))


def _mentions(data: bytes) -> Iterator[tuple[str, str, str]]:
    """Yield each quieting key as it is written and as it is meant, with the first word of its value."""
    for count, found in enumerate(_MENTION.finditer(_REMARK.sub("", _text(data)))):
        written, value = found["anywhere"] or found["key"], found["value"].lower()
        if not (found["anywhere"] or found["sign"] or value in (*_NO, *_YES)):
            continue
        plain = re.sub(r"[\W_]", "", written.lower())
        close = (
            [plain] if plain in _KEYS or count > _MAX_MENTIONS else get_close_matches(plain, _KEYS, 1, 0.8)
        )
        key = _KEYS.get(close[0]) if close else None
        if key == "labels" and value in _NO:
            key = "label"
        if key in _QUIETING:
            yield written, key, value


def _text(data: bytes) -> str:
    return str(webencodings.decode(data, "utf-8")[0]).replace("\0", "").replace("\r", "\n")
