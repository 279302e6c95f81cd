"""What every built-in signature must meet, beyond the checks that a repository's own get.

To try some files alone: python -m tests.classifiers.signatures.contract classifiers/catalogue/native/cc.yml
"""

import re
import sys
from pathlib import Path

from classifiers.environment.facts import holds
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.checks import check_signatures, match_example
from classifiers.signatures.fixes import resolve_fix
from classifiers.signatures.matching import Searcher
from classifiers.signatures.platforms import platform_facts
from classifiers.text.lines import Lines

_CAPTURE = r"(?<![$%{])\{\w+(?:\.\w+)?\}"
_DESTROYS = re.compile(
    rf"`[^`]*(?:\b(?:rm|rmdir|rmi|del|Remove-Item|uninstall|(?:auto)?remove|purge|erase|prune|fwupdmgr|\w*flash)"
    rf"|dpkg -[rP]|rpm -e|pacman -R\w*) [^`]*{_CAPTURE}"
    rf"|(?i:\b(?:remove|purge|delete|uninstall|wipe|flash) )(?:[a-z]+ ){{0,3}}`?{_CAPTURE}(?!`? from )"
    r"|(?i:\b(?:purge|delete|uninstall|wipe) [a-z ]{1,30}(?:message|error|log|line) (?:names|shows|gives))"
)

_APT, _DNF, _BREW = r"apt(?:-get)? install", r"dnf install", r"brew (?:install|--prefix)|xcode-select"
_WINDOWS = r"\$env:|%[A-Z]+%"
_POSIX = r"^export |^unset |~/|sudo |^chmod |^ulimit |LD_LIBRARY_PATH|^/usr/|/opt/|^source |^which |^rm -"
_X86 = r"(?i:avx|-msse)"
# The facts of a platform, a word by which a sentence would show that it lists that one too, and code for others.
PLATFORMS = [
    ({"platform": "debian"}, "Debian|apt", f"{_DNF}|{_BREW}|{_WINDOWS}"),
    ({"platform": "fedora"}, "Fedora|dnf", f"{_APT}|{_BREW}|{_WINDOWS}"),
    ({"platform": "arch"}, "Arch|pacman", f"{_APT}|{_DNF}|{_BREW}|{_WINDOWS}"),
    ({"platform": "macos"}, "macOS|brew", f"{_APT}|{_DNF}|{_WINDOWS}|^ldd |^LD_LIBRARY_PATH|dmesg"),
    ({"platform": "windows"}, "Windows|WSL", f"{_APT}|{_DNF}|{_BREW}|{_POSIX}"),
    ({"platform": "windows", "shell": "cmd"}, "Windows|WSL|PowerShell", rf"{_POSIX}|\$env:"),
    ({"arch": "s390x"}, "s390x", _X86),
    ({"arch": "arm64"}, "ARM|Arm|Apple", _X86),
    ({"gpu_vendor": "amd"}, "AMD|ROCm|rocm", r"\[cuda|nvidia-smi|whl/cu\d"),
    ({"gpu_vendor": "nvidia"}, "NVIDIA|CUDA|nvidia", r"rocminfo|HSA_OVERRIDE|whl/rocm"),
    ({"rocm_install": "wheel"}, "wheel|TheRock|rocm-sdk", r"/opt/rocm"),
]


def faults_of_file(path):
    catalogue = builtin_catalogue()
    signatures = [each for each in catalogue.signatures.values() if each.file == str(path)]
    faults = [str(fault) for fault in check_signatures(signatures, catalogue)]
    for each in signatures:
        faults += [f"{path.name}:{each.line}: {each.id}: {message}" for message in contract_faults(each)]
    return faults


def contract_faults(signature):
    if signature.status == "retired":
        return
    if not all(remedy.audience for remedy in signature.remedies):
        yield "a remedy has no audience."
    for remedy in signature.remedies:
        for text in remedy.texts.values():
            # Each code span on its own, and then the prose with its spans.
            for part in [
                *re.findall(r"`[^`]+`", text),
                re.sub(r"`(?!\{)[^`]+`", "CODE", text).replace("`", ""),
            ]:
                if found := _DESTROYS.search(part):
                    yield f"a remedy destroys what the log names: {found[0]}"
    alone = Catalogue([signature])
    if not any(alone.anchors(Lines(each.log.encode())) for each in signature.near_misses):
        yield "no near miss gets past the prefilter. Keep the pattern's fixed text, and change what it must tell apart."
    yield from dict(_foreign_advice(signature, alone)).values()


def _foreign_advice(signature, alone):
    for example in signature.examples:
        matches = match_example(example, alone)
        for match in list(matches.by_line.values())[:1]:
            for platform, own, foreign in PLATFORMS:
                if _is_ruled_out(platform, matches.searcher.facts, example.log, signature):
                    continue
                searcher = Searcher(matches.searcher.lines, {**matches.searcher.facts, **platform})
                for advice in resolve_fix(match, searcher).advice:
                    for sentence in re.split(r"(?<=\.)\s+(?=[A-Z])", f"{advice.text} {advice.check or ''}"):
                        for code in re.findall(r"`([^`]+)`", sentence):
                            if (
                                re.search(foreign, code)
                                and not re.search(own, sentence)
                                and code not in example.log
                            ):
                                yield code, f"with {platform} it advises `{code}`."


def _is_ruled_out(platform, shown, log, signature):
    """The example itself comes from another platform."""
    return platform_facts(shown | platform, signature.id, log) != shown | platform or any(
        holds(name, [value], shown) is False
        or holds(name, signature.when.facts.get(name, [value]), platform) is False
        for name, value in platform.items()
    )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for fault in faults_of_file(Path(name).resolve()):
            print(fault)
