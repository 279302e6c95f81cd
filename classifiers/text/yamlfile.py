"""Reading YAML that strangers wrote, with faults that name the file, the line and the remedy."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar

import webencodings
import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

MAX_FILE_BYTES = 256 * 1024
# Counted with aliases expanded, which is what stops an alias bomb.
MAX_VALUES = 30_000
MAX_DEPTH = 20

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_T = TypeVar("_T")
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Fault:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class FileFaults(Exception):
    """A file cannot be used."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Document:
    """A parsed file. Scalars stay text until they are validated, so `3.10` is never read as 3.1."""

    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        self._lines: dict[KeyPath, int] = {}
        if len(data) > MAX_FILE_BYTES:
            raise self._refusal(1, f"the file is over {MAX_FILE_BYTES // 1024} KB. Split or shorten it.")
        text, encoding = webencodings.decode(data, "utf-8")
        self._is_garbled = "\ufffd" in text and "\ufffd".encode(encoding.name) not in data
        try:
            self._check_size(text)
            root = yaml.compose(text, _LOADER)
            self.value: Any = None if root is None else self._convert(root, ())
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            problem = (error.problem or "").removeprefix("but ")
            raise self._refusal(line, f"not valid YAML: {problem}. {_remedy(text, line)}") from None
        except yaml.YAMLError:
            raise self._refusal(1, "the file holds control characters. Save it as UTF-8 text.") from None

    def line_of(self, path: Sequence[str | int]) -> int:
        """Return the line of the value at the path, passing over steps that a short form leaves out."""
        found: KeyPath = ()
        for step in path:
            if (*found, step) in self._lines:
                found = (*found, step)
        return self._lines.get(found, 1)

    def validate(self, adapter: TypeAdapter[_T], known_keys: Collection[str], context: object = None) -> _T:
        try:
            return adapter.validate_python(self.value, context=context)
        except ValidationError as error:
            raise FileFaults(
                Fault(self.file, self.line_of(each["loc"]), self._describe(each, known_keys))
                for each in error.errors()[:50]
            ) from None

    def _describe(self, error: ErrorDetails, known_keys: Collection[str]) -> str:
        path = error["loc"]
        key = next((str(step) for step in reversed(path) if isinstance(step, str) and step != "[key]"), "")
        if error["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            message = f"unknown key {key!r}. {_key_remedy(key, error['input'], known_keys)}"
        elif error["type"] == "missing":
            message = f"{key!r} is missing. Add it."
        elif error["input"] is None and key:
            message = f"{key!r} is empty. Give it a value, or remove it."
        else:
            text = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            text = text.split(" or instance of")[0].replace("dictionary", "mapping of keys to values")
            message = f"{key}: {text}" if key else text
        item = self.value[path[0]] if path and isinstance(path[0], int) else None
        return f"{item['id']}: {message}" if isinstance(item, dict) and "id" in item else message

    def _refusal(self, line: int, message: str) -> FileFaults:
        return FileFaults([Fault(self.file, line, message)])

    def _check_size(self, text: str) -> None:
        """Count from the parser's events, before anything is built or any alias followed."""
        total = 0
        sizes: dict[str | None, int] = {}
        opened: list[tuple[str | None, int]] = []
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append((event.anchor, total))
                sizes[event.anchor] = MAX_VALUES  # an alias inside its own anchor never ends
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, start = opened.pop()
                sizes[anchor] = total - start
            elif isinstance(event, yaml.ScalarEvent):
                sizes[event.anchor] = len(event.value) // 100
                total += sizes[event.anchor]
            elif isinstance(event, yaml.AliasEvent):
                total += sizes.get(event.anchor, 0)
            total += 1
            if total > MAX_VALUES or len(opened) > MAX_DEPTH:
                raise self._refusal(
                    event.start_mark.line + 1 if event.start_mark else 1,
                    f"with its aliases expanded, the file has over {MAX_VALUES:,} values or nests over "
                    f"{MAX_DEPTH} deep. Use fewer aliases, or split it.",
                )

    def _convert(self, node: yaml.Node, path: KeyPath) -> Any:
        self._lines.setdefault(path, node.start_mark.line + 1)
        if len(path) > MAX_DEPTH:
            raise self._refusal(self._lines[path], f"aliases nest over {MAX_DEPTH} deep. Use fewer.")
        if isinstance(node, yaml.SequenceNode):
            return [self._convert(item, (*path, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            if self._is_garbled and "\ufffd" in node.value:  # which does no harm in a comment
                raise self._refusal(
                    node.start_mark.line + 1, "this value is not UTF-8. Save the file as UTF-8."
                )
            return None if node.tag.endswith(":null") else node.value
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._refusal(
                    line, "a key must be plain text. Put text that starts with { or [ in quotes."
                )
            if key.value == "<<":
                raise self._refusal(
                    line, "merging with << is not supported. Write the keys out, or alias each value."
                )
            if key.value in mapping:
                raise self._refusal(line, f"the key {key.value!r} appears twice. Remove one.")
            self._lines[(*path, key.value)] = line
            mapping[key.value] = self._convert(value, (*path, key.value))
        return mapping


def _remedy(text: str, line: int) -> str:
    """The first two come with text copied from a web page."""
    nearby = text.split("\n")[max(0, line - 2) : line]
    if any(each.startswith("```") for each in nearby):
        return "Remove the ``` lines."
    if any("\u00a0" in each for each in nearby):
        return "Replace the no-break spaces in this line or the one above with plain spaces."
    if nearby and nearby[-1].rstrip() == "---":
        return "Remove the --- line."
    return "Indent with spaces, and put patterns and text that holds ': ' or starts with a symbol in single quotes."


def _key_remedy(key: str, value: object, known_keys: Collection[str]) -> str:
    if key in known_keys:
        return "It does not belong at this level: check its indentation, and what it is listed under."
    if close := suggestion(key, known_keys):
        return close
    return "Remove it" + (
        ", or if this is text that holds ': ', put it in quotes." if isinstance(value, str) else "."
    )


def suggestion(word: str, choices: Iterable[str], form: str = "{!r}") -> str:
    close = get_close_matches(word.lower(), list(choices), n=1)
    return f"Did you mean {form.format(close[0])}?" if close else ""
