"""Reading the answers of an issue form."""

import re

from classifiers.text.markup import Place, places_of

# GitHub's limit on an issue's body.
_MAX_FORM_CHARS = 65_536
_HEADING = re.compile(r"### +(\S.{0,199})")
_UNANSWERED = ("", "_No response_")


def form_fields(body: str) -> dict[str, str]:
    """Map each heading to its answer. Of two equal headings, the first one answered counts.

    >>> form_fields("### GPU\\n\\nRX 7600\\n\\n### Logs\\n\\n_No response_")
    {'GPU': 'RX 7600'}
    """
    if "### " not in body:
        return {}
    lines = [line.rstrip() for line in re.split(r"\r\n?|\n", body[:_MAX_FORM_CHARS].removeprefix("\ufeff"))]
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line, place in zip(lines, places_of(lines), strict=True):
        if place not in (Place.FENCED, Place.COMMENT) and (heading := _HEADING.fullmatch(line)):
            sections.append((heading[1], []))
        else:
            sections[-1][1].append(line)
    fields: dict[str, str] = {}
    for title, section in sections[1:]:
        if (answer := "\n".join(section).strip()) not in _UNANSWERED:
            fields.setdefault(title, answer)
    return fields
