"""Reading the answers of an issue form."""

import re

_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")
_HEADING = re.compile(r"### +(\S.{0,199})")
_UNANSWERED = ("", "_No response_")


def form_fields(body: str) -> dict[str, str]:
    """Map each heading to its answer. Of two equal headings, the first one answered counts.

    >>> form_fields("### GPU\\n\\nRX 7600\\n\\n### Logs\\n\\n_No response_")
    {'GPU': 'RX 7600'}
    """
    if "### " not in body:
        return {}
    lines = [line.rstrip() for line in body.removeprefix("\ufeff").split("\n")]
    sections: list[tuple[str, list[str]]] = [("", [])]
    fenced = False
    for before, line, after in zip(["", *lines[:-1]], lines, [*lines[1:], ""], strict=True):
        heading = _HEADING.fullmatch(line)
        # GitHub puts blank lines around a form's headings, so those end even a fence that was left open.
        if heading and (not fenced or (not before and not after and not line.endswith("#"))):
            sections.append((heading[1], []))
            fenced = False
            continue
        if (fence := _FENCE.match(line)) and "`" not in line[fence.end() :]:
            fenced = not fenced
        sections[-1][1].append(line)
    fields: dict[str, str] = {}
    for title, section in sections[1:]:
        if (answer := "\n".join(section).strip()) not in _UNANSWERED:
            fields.setdefault(title, answer)
    return fields
