"""What one line looks like on its own: a person's words, source code or a tool's output."""

import re
from enum import Enum, auto
from functools import cache, lru_cache

# A line shows what it is early on, and the cut bounds the work of every pattern here.
_JUDGED_CHARS = 400


class Look(Enum):
    BLANK = auto()
    VOICE = auto()  # Only a person writes this.
    SENTENCE = auto()  # Tools write sentences too.
    WORDS = auto()  # A few plain words.
    DATA = auto()  # Paths, numbers, tables.
    LINK = auto()  # A URL or an image, and nothing else.
    COMMAND = auto()  # As typed, without a prompt.
    CODE = auto()
    OUTPUT = auto()


_SOURCE_PLACE = r"[\w+-]\.[A-Za-z][\w+]{0,7}(?::\d+[:,]|\(\d+(?:,\d+)?\) ?:|:\[\d+,\d+\]|:\(\S)"
_ERROR_NAME = r"(?:[a-z_]\w*(?:\.|::))*[A-Z]\w*(?:Error|Exception|Warning|Failure)"
_OUTPUT_START = "|".join(
    (
        # Prompts
        r"(?:\(\S+\) ?)?(?:\$|❯|➜|>>>|(?:PS )?[A-Z]:\\[^>]*>|\[?[\w.-]+@[\w.-]+[: ][^$#%]{0,120}[$#%]) ?\S",
        r"\((?:gdb|lldb|Pdb)\)|\++ [a-z]\S* [-/]",
        # Diagnostics
        rf"\S*?{_SOURCE_PLACE}|<[\w -]+>:\d+|[^\s\"']*: ?(?:line )?\d+: ",
        r"(?i:(?:fatal |internal compiler |parse |syntax )?(?:error|warning|fatal|panic))(?:\[\S+\]| [A-Z]+\d+)? ?:",
        r"(?:(?:= )?note|(?:= )?help|[\w.-]+\[\d+\]|kernel|hint|[EW]"
        r"|Err|dpkg|collect2|ninja|ld|g?make(?:\[\d+\])?|configure|modprobe): ",
        rf"(?:{_ERROR_NAME}|[a-z]+\.[a-z.]+\.[A-Z]\w+)(?::(?: |$)|$)|Exception(?::| in thread)|Caused by:|Uncaught ",
        r"(?:ERROR|FATAL|FAIL(?:ED|URE)?|PASS(?:ED)?|WARN(?:ING)?|INFO|DEBUG|BUILD [A-Z]+)\b(?! ?[=(,])",
        r"CMake (?:Error|Warning)|npm (?:ERR!|WARN|error)|PHP [A-Z][a-z]+(?: error)?:|##\[|E {3}|--- FAIL",
        r"\[ *(?:[A-Z]{2,10}|error|warn|info|\d+%|\d+/\d+|[-=]{5,}) *\]|-- [A-Z]|[IWEF]\d{4} \d\d:|[VDIWEF]/\w+",
        r"In file included from|from \S+:\d+|(?:thread|task) '.*' (?:panicked|failed|has overflowed)|==\d+==",
        r"[a-z_]+\(\): \w|(?:ba|z|da)?sh: |\.{0,2}/\S+: \w|trying to overwrite '|(?:\S+ : )?Depends: .* but ",
        r"terminate called|what\(\):|Segmentation fault(?: \(|:|$)|Aborted(?: \(|$)|Killed$|\*\*\* \w|Error! ",
        r"(?:Get|Hit|Ign|Err):\d|(?:Setting up|Unpacking|Collecting|Compiling|Downloading) \S+ ?(?:[(v]\d|$)",
        r"Error response from daemon: |The following tests FAILED:|\d+ - \S+ \((?:Failed|Timeout|SEGFAULT|Subprocess )",
        r"During handling of the above|The above exception was|RPM build errors:|(?:not )?ok \d+ ",
        r"checking .*\.\.\. |test \S+ \.\.\. |(?:Reading|Building) (?:package|state|dependency) ",
        # Stack frames, and the source that a diagnostic quotes
        r"Traceback \(most|File \"[^\"]+\", line|at \S+ ?\(.*\)|at \S+:\d+|#\d+ +(?:0x|\S+ ?\(|/)|\d+: +0x",
        r"\d+ +\|(?: [^|]*$|$)|\|? *~*\^[~^]*(?: |$)|--> \S+:\d|\.\.\. \d+ more",
    )
)
# These give a line away wherever they stand in it, even in a person's sentence.
_DIAGNOSTIC = "|".join(
    (
        r"\b[A-Z]\w{2,60}(?:Error|Exception): \S|\b(?:ERROR|FATAL)\b[:*\]]|\b(?:fatal|HIP|CUDA) error: \S",
        r"\S: (?:fatal )?(?:error|warning)(?: [A-Z]+\d+)?: |\berror(?:\[E\d+\]| [A-Z]{1,3}\d{3,4}):",
        r"undefined (?:reference to|symbol:) |error while loading shared|cannot open shared object",
        r": (?:No such file or|Permission denied|[Cc]ommand not found|not found$|Invalid argument|Assertion )",
        r"\) = -1 E[A-Z]+ \(|\bsignal SIG[A-Z]+, |\[Errno -?\d+\] |\b40[134] +(?:Not Found|Forbidden|Unauthorized) \[",
        r"\(core dumped\)|panicked at|Memory access fault by|\*\*\* \[|\b(?:exit|error) (?:code|status):? -?\d",
    )
)
# Every match of the above holds one of these, which are several times quicker to look for.
_DIAGNOSTIC_HINT = (
    r"rror|warning|xception: |ERROR|FATAL|undefined |cannot open|: [NPCcnIA]|= -1 E|signal SIG|Errno|40[134] "
    r"|core dumped|panicked at|access fault|\*\*\* |exit [cs]"
)
_COMPLAINT = (
    r"(?:(?i:unable to|failed to|could not|couldn't|cannot|can't) [a-z]+ |No (?:such|module|matching|rule) "
    r"|Errors? (?:were|while|in|at|during|code)\b|[\w./+-]+(?:\[\d+\]|\(\))?: (?=[^A-Z])|[a-z][\w./+-]+: )"
)
# For text in lower case. Each branch starts with a letter, which lets `re` skip those that cannot match.
_FAILURE = (
    r"err(?:or|no)|fail|fatal|exception|fault\b(?<!default)|panic|abort|denied|refused|cannot|can't|unable"
    r"|could ?n[o']t|not (?:found|supported|permitted|installable|available|defined|be |going)|no such|invalid"
    r"|un(?:defined|resolved|supported|met|known|expected|recognized|satisfied)|missing|timed? ?out|illegal"
    r"|out of memory|mismatch|assert|killed|dumped|sig(?<!\wsig)[a-z]{3,4}\b|does ?n[o']t|conflict|broken"
    r"|no (?<!\wno )\w|not (?<!\wnot )(?:a |loaded|respond|set|exist|allowed|valid|init|enough)|reject|requires"
    r"|too (?:many|few|old|la)|错误|失败|エラー|ошибка|fehler|erreur"
)
_MACHINE_DETAIL = r"[A-Z]_[A-Z]+:|: [A-Z]+_[A-Z]|\.\w+:\d|\b0x[0-9a-f]{4}|\w\(\):|\((?:code|err\w*):? -?\d"
_CODE_START = "|".join(
    (
        r"(?:#\s*(?:include|define|ifn?def|if|endif|else|pragma|import)\b|#!|#\[|//|/\*|\*/|@\w+(?:\(|$)|<\?php)",
        r"(?:import [\w.{*]+(?:$|[,;]| as | from )|from [\w.]+ import |(?:async )?def \w+\(|class \w+ ?[:({])",
        r"(?:raise \w+(?:[(.]|$)|throw new |return(?:$| \S+$| .*[()])|assert[ (!_].*[=()]|(?:pass|break|end)$)",
        r"(?:if|elif|else|for|while|with|try|except|finally|case)\b(?:.*[(\[=_.].*| \w+(?: (?:as|in) \w+)?)?:$",
        r"(?:pub |let |var |const |fn |func |function |impl|struct |template ?<|public |private |static ).*[(=<{]",
        r"[$\w.\[\]\"'*>-]+(?:, \w+)* ?[-+|:]?= ?[^\s=]+(?:$|.*[(\[,)\]\"']$| [-+*/#])",
        r"(?:await |new )?[$\w.:>-]+!?\((?!.*\):? (?:failed|returned|error)).*[),(]$|\w+\($",
        r"[\])}]+[,;)]*$|\}",
        r"</?[\w:.-]+(?: [^>]*)?>|\"[^\"]+\" ?:|(?:- )?(?:run|uses|with|steps):|(?:FROM|RUN|ENV|COPY) ",
        r"(?:echo|printf) [\"'-]|(?:fi|done|then|esac)$|if \[",
    )
)
_CODE_END = r"[;{](?:$| *(?://|/\*)|(?<=\{).*\}$(?<=[; ]\}))"
_STRING_OR_COMMENT = r"\"[^\"]*\"|'[^']*'|(?://|/\*|#).*|\bERROR\]"
_COMMAND = (
    r"(?:/(?:usr|opt|bin)/\S+[^\s:]|sudo|cd|git|cmake|make|pip3?|python[\d.]*|apt(?:-get)?|dnf|yum|docker|npm|yarn|mvn|cargo|conda|export"
    r"|gcc|g\+\+|clang\+*|mkdir|wget|curl|cat|ls|echo|java|node|php|composer|\.{1,2}/\S*[^\s:])(?: |$)"
)
_VOICE = (
    r"(?<![\w/.:-])(?:I(?:['’](?:m|ve|d|ll))? [a-z]|i(?:['’]?m |['’]ve| (?:am|have|get|got|tr[iy]|ha|can|do|wa|us))"
    r"|(?:[Mm]y|[Oo]ur) [A-Za-z]|[Ww]e(?:['’][a-z]+| (?:are|have|get|see|need|use|should|can|were)) |me[ ,.]"
    r"|(?i:thanks|thank you|any(?:one|body| ideas?| help)|it seems\b|here['’]s|here is)|Seems )"
    r"|^(?:Hi|Hello|Hey|Dear)\b(?!,? [Ww]orld| from)|[a-z]{2} [a-z]+ ?\?$"
)
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        "the a an is are was be been to of in on it this that and or but if when with for not as by from "
        "should would will can has have does you there which what how after then",
    )
)
_COLUMNS = r"[^\s.](?: {3}|\t)\s*\S|\|.*\|"
_SETTING = r"[^:]{1,40}: +\S.*[^.!?]"
_LIST_MARK = r"(?:[-*+•]|\d{1,2}[.)]) +(?:\[[ xX]\] )?"
_LINK = r"!?\[([^\[\]]*)\]\([^()]*\)?|https?://\S+"
_ONLY_A_LINK = r"(?:[-*] )?(?:<?https?://\S+|!\[[^\]]*\]\(\S+|\[\S+\]\(\S+|<img .*)"
_LOG_LINK = (
    r"https?://(?:gist\.|pastebin\.|paste\.|\S{1,200}?/(?:actions/runs|runs|jobs?|builds?|pipelines|files|issues|pull)"
    r"/(?:[\w.-]{1,80}/)?\d+(?![\w-]|\.\d))"
)
_MAX_POINTER_WORDS = 10
_WORD = r"[(\"'“*_]*[^\W\d_]+(?:[-'’/][^\W\d_]+)?[)\"'”*_]*[.,:;!?…]*\)?"
_QUOTED = r"`+([^`]+)`+|\"([^\"]+)\"|“([^”]+)”|(?<!\w)'([^']+)'(?!\w)|\*\*([^*]+)\*\*|<code>([^<]+)<"
_UNSPACED_SCRIPT = r"[\u3040-\u30ff\u4e00-\u9fff]"

_pattern = cache(re.compile)


def look_of(line: str) -> Look:
    """Judge a cleaned line.

    >>> look_of('raise ValueError("failed")').name, look_of("ValueError: failed").name
    ('CODE', 'OUTPUT')
    """
    return _look_of(line.strip()[:_JUDGED_CHARS])


# Several steps ask about the same line, and templates and code repeat theirs.
@lru_cache(maxsize=4096)
def _look_of(text: str) -> Look:
    if not text:
        return Look.BLANK
    if _points_to_a_log(text):
        return Look.VOICE
    if _pattern(_OUTPUT_START).match(text):
        return Look.OUTPUT
    if _pattern(_ONLY_A_LINK).fullmatch(text):
        return Look.LINK
    item = _pattern(_LIST_MARK).match(text)
    unmarked = text[item.end() :] if item else text
    is_code = _pattern(_CODE_START).match(text) or _pattern(_CODE_END).search(text)
    if is_code and not _is_sentence_with_a_mark(text, unmarked):
        statement = _pattern(_STRING_OR_COMMENT).sub("", text)
        is_output = _has_diagnostic(statement) and not statement.startswith(("except", "case"))
        return Look.OUTPUT if is_output else Look.CODE
    words = _look_of_words(unmarked)
    if words is Look.VOICE:
        return words
    if _has_diagnostic(_pattern(r"(?<!\S)`[^`]+`").sub("it", text) if "`" in text else text):
        return Look.OUTPUT
    if _pattern(_COMMAND).match(text) and words is not Look.SENTENCE:
        return Look.COMMAND
    return Look.SENTENCE if item and words is Look.WORDS else words


def links_a_log(line: str) -> bool:
    return "://" in line and bool(_pattern(_LOG_LINK).search(line))


def _points_to_a_log(text: str) -> bool:
    """`CI failed: <a run's URL>` is worded as a tool would word it, but only says where the log is."""
    if not links_a_log(text):
        return False
    rest = _pattern(_LINK).sub(lambda link: link[1] or "", text)
    is_terse = len(rest.split()) <= _MAX_POINTER_WORDS and not _pattern(r"[/\\=']|\.\w+:\d").search(rest)
    return is_terse and not _pattern(_ONLY_A_LINK).fullmatch(text) and not _pattern(_COMMAND).match(text)


def _has_diagnostic(text: str) -> bool:
    return bool(_pattern(_DIAGNOSTIC_HINT).search(text) and _pattern(_DIAGNOSTIC).search(text))


def _is_sentence_with_a_mark(text: str, unmarked: str) -> bool:
    starts_as_one = _pattern(r"[A-Z][a-z']* [a-z]").match(text)
    return bool(starts_as_one) and _look_of_words(unmarked) in (Look.VOICE, Look.SENTENCE)


def _look_of_words(text: str) -> Look:
    if "](" in text or "://" in text:
        text = _pattern(_LINK).sub(lambda link: "" if link[0][0] == "!" else link[1] or "", text)
    tokens = _pattern(r"`[^`]+`").sub(" ", text).split()
    if not text.isascii() and len(_pattern(_UNSPACED_SCRIPT).findall(text)) * 3 > len(text):
        return Look.SENTENCE
    is_word = _pattern(_WORD).fullmatch
    words = [token for token in tokens if token.isalpha() or is_word(token)]
    if not words:
        return Look.DATA
    share = len(words) / len(tokens)
    if share >= 0.5 and _pattern(_VOICE).search(_pattern(r'"[^"]*"|`[^`]*`').sub("it", text)):
        return Look.VOICE
    function_words = sum(map(_count_function_words, words))
    if function_words < 3 and _pattern(_COLUMNS).search(text):
        return Look.DATA
    if len(words) >= 4 and ((function_words and share >= 0.6) or function_words >= 3):
        return Look.SENTENCE
    if _pattern(_SETTING).fullmatch(text) and not function_words:
        return Look.DATA
    if len(words) >= 5 and share >= 0.85:
        return Look.SENTENCE
    if function_words or text.rstrip().endswith((".", ":", "!", "?")):
        return Look.WORDS if share >= 0.4 else Look.DATA
    return Look.WORDS if share > 0.7 else Look.DATA


@lru_cache(maxsize=8192)
def _count_function_words(word: str) -> int:
    return sum(part in _FUNCTION_WORDS for part in re.findall(r"\w+", word.lower()))


def mentions_failure(line: str) -> bool:
    return bool(_pattern(_FAILURE).search(line[: 5 * _JUDGED_CHARS].lower()))


def is_complaint(line: str) -> bool:
    """Say whether a line is worded as tools word their errors: `Unable to open ...`, `tool: cannot ...`."""
    text = line.strip()[:_JUDGED_CHARS]
    has_details = "`" not in text and "http" not in text and _pattern(_MACHINE_DETAIL).search(text)
    return bool(has_details or _pattern(_COMPLAINT).match(text)) and mentions_failure(line)


def quotes_an_error(line: str) -> bool:
    """Say whether a person's sentence holds a tool's error message."""
    text = line[: 5 * _JUDGED_CHARS]
    if links_a_log(text):
        if _points_to_a_log(text) and not _pattern(_QUOTED).search(text):
            return False
        text = _pattern(_LINK).sub(lambda link: link[1] or "", text)
    if not mentions_failure(text):
        return False
    if _pattern(
        r"(?i)\b(?:error|message):? +[\"“`]+[^\"”`]+ \w+ |WARNING: \w|##\[error|[A-Z]_ERROR_\w+: \w"
    ).search(text):
        return True
    if _has_diagnostic(text) or _pattern(r"(?i)\b(?:error|message|says|with): +\S+ \S+").search(text):
        return True
    for found in _pattern(_QUOTED).finditer(text):
        quoted = found[found.lastindex or 0]
        is_bold = found[0].startswith("**")
        look = look_of(quoted)
        if is_bold and look is not Look.OUTPUT:
            continue
        # A tool may ask a question or say "we", as a person does.
        is_a_tools = look not in (Look.CODE, Look.VOICE) or (look is Look.VOICE and is_complaint(quoted))
        if " " in quoted.strip() and mentions_failure(quoted) and is_a_tools:
            return True
        if _pattern(r"[A-Z_]+_ERROR_[A-Z_]+|[a-z]+Error[A-Z]\w+").fullmatch(quoted):
            return True
    return False
