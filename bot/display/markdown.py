"""A comment or a fix as HTML, much as GitHub would show it, for our own pages and reports."""

import re
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token

# The only HTML that is kept. A repository's fixes and footer may hold any other, which shows as text.
_ALLOWED_TAG = re.compile(r"&lt;(/?(?:details|summary|sub|sup|kbd|br))&gt;")
_ALERT = re.compile(r"<blockquote>\n<p>\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]<br>\n")


def _html(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    return _ALLOWED_TAG.sub(r"<\1>", escape(tokens[index].content))


_markdown = MarkdownIt("js-default", {"html": True, "breaks": True}).disable("image")
_markdown.add_render_rule("html_block", _html)
_markdown.add_render_rule("html_inline", _html)


def render_markdown(text: str) -> str:
    def alert(found: re.Match[str]) -> str:
        return f'<blockquote class="alert"><p class="alert-title">{found[1].title()}</p><p>'

    return _ALERT.sub(alert, _markdown.render(text))
