"""What tells of a person or a private network: home folders, addresses and host names."""

import re
from collections.abc import Iterator

from classifiers.text.secret_shapes import Span, hinted_matches, pattern

_NAME_END = r"""\s/\\:;,'"`()<>\[\]|"""
_HOME = (
    r"(?:(?<![\w.~/-])|(?<=file://)|(?<=-[ILB])|(?<=-isystem)|(?<=\.\.))"
    # Clusters mount their homes under any name, and macOS and WSL show other disks' homes.
    r"(?:(?:/(?:var|usr|export|mnt|data|nfs|net)\w{0,9}|/[\w-]{1,30}(?=/homes?\d?/[^\s/]+/))?/homes?\d?(?:/[a-z](?=/\w+/))?"
    r"|(?:/mnt|/cygdrive|/Volumes/[\w-]+)?(?:/[a-z])?/Users|/(?:mnt|cygdrive)/[a-z]/users|/run/media"
    r"|\\\\wsl[\w.$]+\\[\w.-]+\\home"
    r"|/?[A-Za-z]:[\\/]{1,2}(?i:Users|home|Documents and Settings))[\\/]{1,2}"
    # On Windows a name may hold spaces, and then a backslash shows its end.
    rf"(?!(?:linuxbrew|Shared|Public)\b)(?:[^{_NAME_END}]+(?: [^{_NAME_END}]+){{1,2}}(?=\\)"
    rf"|[A-Z]\w+ [A-Z]\w+(?=/)|[^{_NAME_END}]*[^{_NAME_END}.])"
)
_PATH = rf"(?<![^\s'\"`(\[=,])(?:~|[A-Za-z]:)?(?:[\\/]{{1,2}}[^{_NAME_END}]{{1,200}}+){{4,}}+"
# What lies there is the same on every machine, and its place is often the point.
_SYSTEM_FOLDER = (
    r"(?i)(?:[a-z]:)?[\\/]+(?:usr|opt|lib\w*|etc|var|dev|proc|sys|s?bin|boot|run|nix|snap|library|applications|system"
    r"|windows|program\w*|msys\d*|api|v\d|repos)(?![^\\/])"
)
_KEPT_PARTS = 3

_LABEL = r"[A-Za-z0-9][\w-]{0,62}+"
_HOST = rf"{_LABEL}(?:\.{_LABEL}){{0,8}}+"
_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
_PRIVATE_ADDRESS = rf"(?:10\.{_OCTET}|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.{_OCTET}\.{_OCTET}"
_PRIVATE_ENDING = r"(?i:internal|local|localdomain|corp|lan|intranet|intra|priv|private|home|arpa|svc|consul)"
_PRIVATE_HOST = (
    rf"(?i)[\w-]+|.*\.{_PRIVATE_ENDING}|(?:.*[.-])?(?:internal|corp|intranet|intra|int|lan|priv|private)[.-].*\..*"
    r"|(?:jenkins|artifactory|nexus|harbor|vpn|ldap|vault|db)\b.*\..*\..*|.*\.(?:ts\.net|rds\.amazonaws\.com)"
)
_PUBLIC_HOST = (
    r"(?i)localhost(?:\.localdomain)?|host\.docker\.internal|metadata\.google\.internal|[\d.]+"
    r"|db|database|postgres|mysql|redis|mongo|registry|web|app|api|server|host|proxy|docker"
    r"|(?:.*\.)?example\.(?:com|org|net)"
)
# Where a connection failed, a name of two labels, or under one of these, is taken to be a public server's.
_PUBLIC_SERVER = (
    r"(?i)[\w-]+\.[a-z]+|.*\.(?:org|io|dev|rs)|.*\.(?:github|githubusercontent|google|googleapis|ubuntu|docker)\.com"
    r"|(?:www|api|cdn|dl|downloads?|repo|registry|mirrors?|packages|files|static|archive|developer|conda)\b.*"
)
_URL = {"://|@": rf"(?:(?<!file)(?<!unix)(?<!docker)://|\]@|\bgit@)(?:[^\s/@]{{1,200}}+@)?({_HOST})"}
_CONNECTING = {
    "host|proxy|server|resolve|connect| tcp|enotfound|eai_again": (
        r"(?:(?i:\b(?:resolve|unknown|to|for|on|from) (?:host(?:name)?|proxy|server(?: at)?):? |\bhost(?:name)?(?:=|: )"
        r"|\bhost ?name |\b(?:failed|unable) to resolve |\bconnect(?:ion|ing|ed)? to (?!host|server"
        r"|proxy)|\bdial tcp:? (?:lookup )?)"
        rf"|\bENOTFOUND |\bEAI_AGAIN |UnknownHostException: )(?P<quote>[\"'‘]?)(?P<host>{_HOST})(?![/\\(@]|://)"
    )
}
_SURELY_A_HOST = (
    r"(?i)resolve (?:host|proxy)|unknown host:|host(?:name)?=|lookup|ENOTFOUND|EAI_AGAIN|UnknownHost"
)
_NAMES = {
    # An email address, or an account on a machine. `name@1.2`, `symbol@GLIBC_2.2` and `unit@x.service` are not.
    "@": r"(?<![\w.+%/@?$-])(?<!\]:)(?!git@)[\w.+%-]{1,64}+@(?:(?![\w.-]*\.(?:service|png|js|\d+)\b|v?\d+[.x])"
    rf"(?:{_LABEL}\.){{1,8}}[A-Za-z]{{2,24}}\b|{_LABEL}(?=:[~/ ]|:$| ~| \S+\][$#]| MINGW|'s password))",
    # An address in a path, a URL or a test's name.
    "@|%40": r"(?:(?<=/)(?!git@)[\w.+-]{1,64}+@|(?<![\w.+-])[\w.+-]{1,64}+%40)"
    rf"(?:{_LABEL}\.){{1,8}}(?:com|org|net|edu|gov|io|de|fr|uk|cn|jp)\b",
    # The prompts of zsh and Kali, and pytest's folder.
    " %|㉿|pytest-of-": rf"(?<!\S)[\w.-]{{1,64}}+@{_LABEL}(?= \S+ %)"
    rf"|(?<=\()[\w.-]{{1,64}}+㉿{_LABEL}|(?<=/pytest-of-)[\w.-]+",
    "ssh ": rf"(?<=ssh )[\w.-]{{1,64}}+@{_HOST}",
    # Not a version such as `curand==10.3.2.106`.
    r"1(?:0|92|72)\.": rf"(?<![\w.+-])(?<![=<>~]=)(?<!ersion )(?<!\d\d \(){_PRIVATE_ADDRESS}(?![\w-]|\.\d)",
    # A name under a private domain. `threading.local` and `jdk.internal` are none.
    r"\.(?:int|local|corp|lan)": (
        r"(?<![\w./\\-])(?!(?:com|org|jdk|java|sun|io|net|scala|kotlin)\.|host\.docker|localhost)"
        r"(?=[\w.]*[\d-]|[\w-]+\.[\w-]+\.|[\w.]+:\d{2,5}\b)(?:[a-z0-9][a-z0-9-]{0,62}+\.){1,8}"
        r"(?:internal|local|localdomain|corp|lan|intranet|(?:corp|internal|intranet)\.(?:[a-z-]+\.)?(?:com|net))(?![\w(-]|\.\w)"
    ),
    # An NFS export, and the last words of ssh.
    ":/| closed": rf"(?<![^\s'\"])(?=[a-z-]+\d){_LABEL}(?=:/(?:export|srv|vol|share|nfs|data|home|mnt))"
    rf"|(?<=Connection to )(?!localhost){_HOST}(?= closed)",
    # As `uname`, Open MPI, NCCL and a Windows share name their machine.
    r"linux |\] |\\\\": (
        rf"(?<=^Linux ){_HOST}(?= \d+\.\d+\.\d)(?<!version)(?<!kernel)|(?<=^\[)(?=[A-Za-z]){_HOST}(?=:\d{{4,7}}\] )"
        rf"|^{_HOST}(?=:\d+:\d+ \[\d+\] )|(?<=[\s'\"]\\\\){_HOST}(?=\\\w)"
    ),
}


def without_homes(line: str) -> str:
    r"""
    >>> without_homes("/home/ann/a.c and C:\\Users\\Ann Lee\\a.c")
    '~/a.c and ~\\a.c'
    """
    return (
        pattern(_HOME).sub("~", line)
        if pattern("home|users|documents|media").search(line.casefold())
        else line
    )


def with_short_paths(line: str) -> str:
    """Keep the end of each long path, whose start tells of people and projects and nothing of the failure.

    >>> with_short_paths("/scratch/ann/tool/src/a.c:3: see /usr/include/c++/12/array")
    '…/tool/src/a.c:3: see /usr/include/c++/12/array'
    """

    def end(found: re.Match[str]) -> str:
        if pattern(_SYSTEM_FOLDER).match(found[0]):
            return found[0]
        parts = pattern(r"[\\/]+[^\\/]+").findall(found[0])
        return "…" + "".join(parts[-min(_KEPT_PARTS, len(parts) - (1 if found[0][0] == "~" else 2)) :])

    return pattern(_PATH).sub(end, line)


def private_names(line: str) -> Iterator[Span]:
    """Where one line names a person's address, or a machine that is not known to be public."""
    yield from (found.span() for found in hinted_matches(_NAMES, line) if "@example." not in found[0])
    for found in hinted_matches(_URL, line):
        # In `webpack://name` and the like, a lone label is no machine.
        is_network = "." in found[1] or pattern(
            r"(?:http|ssh|tcp|git|ftp|sql|postgres|redis|db|amqp)s?$"
        ).search(line[max(0, found.start() - 10) : found.start()])
        if (is_network or not found[0].startswith(":")) and _is_private(found[1]):
            yield found.span(1)
    for found in hinted_matches(_CONNECTING, line):
        host = found["host"]
        if "." in host:
            is_private = _is_private(host) or not pattern(f"{_PUBLIC_SERVER}|{_PUBLIC_HOST[4:]}").fullmatch(
                host
            )
        else:  # A plain word may be the rest of the sentence.
            is_named = pattern(_SURELY_A_HOST).search(found[0]) or line.startswith(" port ", found.end())
            is_private = _is_private(host) and bool(is_named or pattern(r"\d").search(host))
        if is_private and not pattern(r"(?:x86_64|i[3-6]86|aarch64|arm\w*|powerpc\w*|riscv\w*)\b").match(
            host
        ):
            yield found.span("host")


def _is_private(host: str) -> bool:
    return bool(pattern(_PRIVATE_HOST).fullmatch(host)) and not pattern(_PUBLIC_HOST).fullmatch(host)
