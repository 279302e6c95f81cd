"""Removing what CI systems, wrappers and Markdown put around a line."""

import html
import re
from functools import lru_cache
from typing import Literal

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
_DATE_TIME = rf"\d{{4}}[-/]\d\d[-/]\d\d[T ]{_CLOCK}(?:Z|[+-]\d\d:?\d\d| UTC)?"
_MONTH_TIME = rf"[^\W\d]{{3,4}}\.? [ \d]?\d {_CLOCK}"
_END = r"(?: |$)"
_PREFIXES = (
    # A Markdown quote. `>>>` belongs to lld and to Python's prompt.
    r" {0,3}>(?!>>|=) ?",
    # `gh run view --log` puts the job and the step before the time.
    rf"[^\t]{{1,200}}\t[^\t]{{1,200}}\t\ufeff?{_DATE_TIME}{_END}",
    # journalctl and syslog. A program's name stays, because it says who is speaking.
    rf"(?:{_MONTH_TIME}|{_DATE_TIME}) [\w.-]{{1,64}} (?:kernel:{_END}|(?=[\w./-]{{1,64}}\[\d+\]: ))",
    rf"\ufeff?{_DATE_TIME}(?: \d\d[OE][ +]|:? (?:[-|] )?|\t|$)",
    rf"\[(?:{_DATE_TIME}|{_CLOCK}|\w{{2,3}} {_MONTH_TIME} \d{{4}})\]:?{_END}",
    rf"{_CLOCK}{_END}",
    # dmesg
    rf"(?:<\d>|kern  :\w{{3,6}} {{0,3}}: |kernel: | {{1,3}})?"
    rf"\[ {{0,6}}\+?\d{{1,9}}\.\d{{6}}\](?:\[ *[TC]\d+\])?{_END}",
    # Jenkins' hidden console notes, and Travis' markers
    r"ha:////[A-Za-z0-9+/]+={0,2}",
    r"travis_time:(?:start:[0-9a-f]{8}|end:\w+:start=\d+,finish=\d+,duration=\d+(?:,event=\w+)?)",
    r"travis_fold:(?:start|end):[\w.-]+",
    # ctest's test number, MSBuild's project number, and PyTorch's process rank
    rf"\d{{1,5}}:{_END}| {{0,5}}\d{{1,3}}>(?![>=])|\[rank\d+\]:{_END}",
    # BuildKit: the step and its seconds. A debugger's `#3  0x...` has neither form.
    rf"#\d{{1,4}} (?:\d+\.\d{{1,3}}{_END}|(?=ERROR|DONE|CACHED|CANCELED))| ?=> => # ",
    r"(?:\d\.\d{3}|\d\d\.\d\d|\d{3,5}\.\d) (?!(?:[kKMG]i?B|m?s|sec\w*|LTS)\b)",
    # Compose
    rf"[a-z][\w.-]{{0,60}}[-_]\d{{1,3}} {{1,40}}\|{_END}|[a-z][\w.-]{{0,60}} {{1,40}}\| (?=\d{{4}}[-/]\d\d)",
    # mock
    r"(?:DEBUG|INFO) \w{1,30}\.py:\d+: {0,2}|BUILDSTDERR: ",
    # TheRock: seconds in its log files, and the subproject on its console
    r"\d{1,6}\.\d\t|\[[\w+-]{1,40} (?:configure|build|install)\] ",
    r"\[(?!(?i:error|warn|warning|info|debug|fatal)\])[A-Za-z][\w+-]{1,40}\] "
    r"(?=FAILED: |ninja: |CMake (?:Error|Warning)|-- |\[\d+/\d+\] |/\S{1,300}:\d+:\d+: )",
)
# Wrappers nest: a quote of an Actions log of a Docker build that runs ctest.
_PREFIX = re.compile(f"\ufeff?(?:{'|'.join(_PREFIXES)}){{0,8}}")
# People also start lines with `1: ` or `22.04 `.
_SHORTEST_STAMP = 8

# Colour codes whose escape byte was lost or spelled out on the way. `[10ms]` and `[1m 30s]` are durations.
_COLOUR = re.compile(
    r"(?:[\x1b\ufffd␛←]|\^\[|\\(?:033|e|x1[bB]|u001[bB])|#033)\[[\d;]{0,20}[mK]"
    r"|\[(?:0?[0-4]|2[2-4]|[349]\d)(?:;\d{1,3}){0,9}m(?!(?:s|in)?\]| ?[\d.]{1,9}s\b)(?:\[K)?|\[m\[K|\[[02]K"
)
# A hyperlink's code, in the same state. Without its end, the address cannot be told from the text after it.
_ESCAPE = r"(?:[\ufffd␛←]|\^\[|\\(?:033|e|x1[bB]|u001[bB])|#033)"
_HYPERLINK = re.compile(
    rf"{_ESCAPE}?\]8;[\w=:-]{{0,100}};(?:[^\s\x07\\]{{0,2000}}?(?:[\x07␇]|\^G|{_ESCAPE}?\\|\ufffd))?"
)
_COMPARISON = re.compile(
    r"""['"] (?:[=!]=|(?:not )?in|to (?:equal|be)) |(?i:expected|received|actual|left|right):? +['"]"""
)
_MAY_HAVE_COLOUR = re.compile(r"\[[\d;]{0,20}[mK]")

_TAG_NAMES = "pre|code|samp|tt|b|strong|i|em|p|br|span|font|div|blockquote|details|summary"
_TAG = re.compile(rf"</?(?:{_TAG_NAMES})(?: [\w-]{{1,20}}=[^<>]{{1,200}}| open| ?/)?>")
# `#include <span>` is code, and a test may compare `<p>a</p>`. So tags count at a line's start, where they are
# left unpaired at its end, or where they carry a terminal's colour.
_SURELY_HTML = re.compile(
    rf"^ *</?(?:{_TAG_NAMES})[ >]|<br ?/?>$|^(?:(?!<(?:{_TAG_NAMES})[ >]).)*</(?:{_TAG_NAMES})>$"
    r"|<font color=|<span style=.(?:background-)?color"
)
# A whole message was escaped on its way, and not only a value that it quotes.
_ESCAPED_THROUGHOUT = re.compile(r"[^'\"<>]*&(?:quot|apos|#39|#x27|#34);[^'\"<>]*")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|nbsp|#39|#x27|#34);")
_WHOLLY_BOLD = re.compile(r"\s*\*\*[^*]+\*\*\s*")
_BOLD = re.compile(r"(?<![^\s`])\*\*(?=[\w`\[/])([^*]{1,2000})(?<=[^\s/])\*\*(?![\w/])")


def clean_line(line: str, within: Literal["text", "code", "html"] = "text") -> str:
    """Return the line as the tool printed it, indentation included.

    It may stand `within` Markdown text, a fence or a raw log (code), or a `<pre>` element (html).

    >>> clean_line("> 2024-05-01T10:00:00.1234567Z #8 1.204   File 'setup.py'")
    "  File 'setup.py'"
    """
    if "[" in line and _MAY_HAVE_COLOUR.search(line):
        line = _COLOUR.sub(_unless_compared, line)
    if "]8;" in line:
        line = _HYPERLINK.sub("", line)
    bare = line = _without_prefixes(line)
    if within == "text" and "<" in bare and _SURELY_HTML.search(bare.rstrip()):
        within = "html"
    if within == "html":
        bare = _TAG.sub("", bare)
    if "&" in bare and (within == "html" or (within == "text" and _ESCAPED_THROUGHOUT.fullmatch(bare))):
        bare = _ENTITY.sub(lambda found: html.unescape(found[0]), bare)
    if "**" in bare and (within != "code" or _WHOLLY_BOLD.fullmatch(bare)):
        bare = _BOLD.sub(_unless_quoted, bare)
    if "`" in bare:
        bare = _without_backticks(bare)
    if bare != line:
        bare = _without_prefixes(bare)
    return bare.replace("\xa0", " ")


def may_hold_markup(line: str) -> bool:
    """Say whether it matters to `clean_line` what the line stands within."""
    return (
        "**" in line
        or ("<" in line and bool(_TAG.search(line)))
        or ("&" in line and bool(_ENTITY.search(line)))
    )


def _unless_quoted(bold: re.Match[str]) -> str:
    return bold[0] if _is_in_quotes(bold) else bold[1]


def _unless_compared(code: re.Match[str]) -> str:
    """A test of coloured output spells the codes out, and they may be all that its two values differ in."""
    is_compared = code[0].startswith("\\") and _COMPARISON.search(code.string) and _is_in_quotes(code)
    return code[0] if is_compared else ""


def _is_in_quotes(found: re.Match[str]) -> bool:
    before = re.sub(r"\w'\w", "", found.string[: found.start()])
    return bool(before.count("'") % 2 or before.count('"') % 2)


def has_log_prefix(line: str) -> bool:
    """Say whether a machine stamped this line, which no person's sentence would be."""
    line = line.lstrip("> ")
    return len(line) - len(_without_prefixes(line)) >= _SHORTEST_STAMP


# A line is asked about several times in a row.
@lru_cache(maxsize=256)
def _without_prefixes(line: str) -> str:
    found = _PREFIX.match(line)
    return line[found.end() :] if found else line


def _without_backticks(line: str) -> str:
    """Drop backticks that wrap the line or a block of lines, and keep those that quote a name."""
    text = line.strip()
    inner = text.strip("`")
    opens, closes = len(text) - len(text.lstrip("`")), len(text) - len(text.rstrip("`"))
    if not inner or (opens >= 3 and not closes and " " not in inner.strip()):
        return line  # A fence, perhaps with its language.
    if "`" not in inner:
        is_gnu_quote = opens == 1 and not closes and re.match(r"[^\s']+'(?!\w)", inner)
        return line if is_gnu_quote else inner
    if not opens and text.count("```") == 2:
        return line
    if opens > 1 or closes > 2:
        return text[opens if opens > 1 else 0 : len(text) - (closes if closes > 1 else 0)]
    # Inside a wrapped line, the next backtick opens a quoted name, so a space precedes it.
    if opens and inner[inner.index("`") - 1] == " ":
        unpaired = re.sub(r"(?<!\S)`[^`']{1,500}[`']", "", text[1:])
        return text[1:-1] if unpaired.endswith("`") else text[1:]
    return line
