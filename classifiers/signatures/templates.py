"""Filling the placeholders of a fix with untrusted captures."""

import re
from collections.abc import Mapping

from classifiers.text.markdown import code_span

_MAX_CAPTURE_CHARS = 100
_NAME = r"[A-Za-z_]\w*(?:\.\w+)?"
_PLACEHOLDER = re.compile(rf"\{{(?P<escaped>\{{{_NAME}\}})\}}|(?<![$%])\{{(?P<name>{_NAME})\}}")
# Fenced blocks, closed or not, and code spans.
_CODE = re.compile(
    r"^ *(`{3,}|~{3,})[^`\n]*\n.*?(?:^ *\1|\Z)|(?<!`)(`+)(?!`).+?(?<!`)\2(?!`)", re.DOTALL | re.MULTILINE
)
# Nothing that a shell, an option parser or Markdown would act on, and no way up the directory tree.
_PLAIN_NAME = re.compile(r"(?!.*\.\.)[A-Za-z0-9_][A-Za-z0-9_.+/-]*")


def placeholders(template: str) -> set[str]:
    return {found["name"] for found in _PLACEHOLDER.finditer(template) if found["name"]}


def escape(text: str) -> str:
    """Return a template that renders as the text itself."""
    return _PLACEHOLDER.sub(lambda found: f"{{{found[0]}}}", text)


def fill(template: str, captures: Mapping[str, str], trusted: Mapping[str, str]) -> str | None:
    """Return the Markdown, or None if a placeholder has no value."""
    if not placeholders(template) <= captures.keys() | trusted.keys():
        return None
    code = [found.span() for found in _CODE.finditer(template)]

    def value(found: re.Match[str]) -> str:
        name = found["name"]
        if name is None:
            return found["escaped"]
        if name in trusted:
            return trusted[name]
        capture = captures[name]
        fits = len(capture) <= _MAX_CAPTURE_CHARS
        if any(start <= found.start() < end for start, end in code):
            return capture if fits and _PLAIN_NAME.fullmatch(capture) else f"<{name}>"
        # Touching backticks would merge two code spans and let the capture out of its own.
        gap = " " if template[: found.start()].endswith(("`", "}", "\\")) else ""
        after = " " if template.startswith("`", found.end()) else ""
        return gap + code_span(capture if fits else capture[:_MAX_CAPTURE_CHARS] + "…") + after

    return _PLACEHOLDER.sub(value, template)
