"""YAML as plain mappings, lists and strings, within bounds, with the line of each.

No value's type is guessed from its looks, so `no` is a word and `+1` keeps its sign. `shaping` knows what is wanted.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from engine.pack.flaws import BadPack, PackProblem, Path, flaw

Value = str | list["Value"] | dict[str, "Value"] | None

_DEEPEST = 24
_HEAVIEST = 400_000
"""Characters, with every alias written out."""
_WEIGHT_OF_A_VALUE = 10
_NULLS = ("", "~", "null", "Null", "NULL")
_MERGE = "<<"
_CODE_FENCE = re.compile(r"^```\w*[ \r]*$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class _Node:
    line: int
    content: "str | list[_Node] | dict[str, _Node] | None"


@dataclass(slots=True)
class Document:
    value: Value = None
    lines: dict[Path, int] = field(default_factory=dict)

    def line_of(self, path: Path) -> int:
        """Of the value, or of the nearest thing around it that the file has."""
        return next((self.lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.lines), 0)


class _Reader:
    def __init__(self, text: str) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, yaml.SafeLoader)
        self._anchors: dict[str | None, _Node] = {}
        self._weight = 0
        self._document = Document()

    def read(self) -> Document:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (root := self._node(event, 0)).content is not None:
                if self._document.value is not None:
                    raise BadPack(flaw(PackProblem.SYNTAX, line=root.line, cause="---"))
                self._weight = 0  # it is weighed again, now with its aliases
                self._document.value = self._written_out(root, ())
        return self._document

    def _node(self, event: yaml.Event, depth: int) -> _Node:
        assert isinstance(event, yaml.NodeEvent)
        line = event.start_mark.line + 1 if event.start_mark else 0
        if depth > _DEEPEST:
            raise BadPack(flaw(PackProblem.TOO_COMPLEX, line=line))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:  # which an alias within its own anchor is not, yet
                raise BadPack(flaw(PackProblem.SYNTAX, line=line, cause=f"*{event.anchor}"))
            return self._anchors[event.anchor]
        if tag := getattr(event, "tag", None):
            raise BadPack(flaw(PackProblem.YAML_TAG, line=line, word=tag))
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in _NULLS
            node = _Node(line, None if is_null else unicodedata.normalize("NFC", event.value).strip())
        else:
            children = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(inner, depth + 1))
            node = _Node(line, self._paired(children) if isinstance(event, yaml.MappingStartEvent) else children)
        self._weigh(node, _WEIGHT_OF_A_VALUE)
        self._anchors[event.anchor] = node
        return node

    def _paired(self, children: list[_Node]) -> dict[str, _Node]:
        own: dict[str, _Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.content, str):
                raise BadPack(flaw(PackProblem.SYNTAX, line=key.line, cause=":"))
            if key.content in own:
                first = own[key.content].line
                raise BadPack(flaw(PackProblem.DUPLICATE_KEY, line=key.line, word=key.content, first=first))
            own[key.content] = _Node(key.line, value.content)
        if (merged := own.get(_MERGE)) and isinstance(merged.content, dict):
            self._weigh(merged, len(merged.content))
            del own[_MERGE]
            return merged.content | own
        return own

    def _weigh(self, node: _Node, weight: int) -> None:
        self._weight += weight
        if self._weight > _HEAVIEST:
            raise BadPack(flaw(PackProblem.TOO_COMPLEX, line=node.line))

    def _written_out(self, node: _Node, path: Path) -> Value:
        content = node.content
        self._document.lines[path] = node.line
        self._weigh(node, _WEIGHT_OF_A_VALUE + (len(content) if isinstance(content, str) else 0))
        if len(path) > _DEEPEST:
            raise BadPack(flaw(PackProblem.TOO_COMPLEX, line=node.line))
        if isinstance(content, list):
            return [self._written_out(each, (*path, place)) for place, each in enumerate(content)]
        if isinstance(content, dict):
            return {key: self._written_out(each, (*path, key)) for key, each in content.items()}
        return content


def read_document(text: str) -> Document:
    # What a copy from a web page or a chat brings along.
    text = _CODE_FENCE.sub("", text).replace("\xa0", " ")
    try:
        return _Reader(text).read()
    except yaml.reader.ReaderError as error:
        line = len(text[: error.position + 1].splitlines())
        raise BadPack(flaw(PackProblem.UNPRINTABLE, line=line, code=f"U+{ord(text[error.position]):04X}")) from error
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed far below the place where it was opened.
        is_unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
        mark = (error.context_mark if is_unclosed else None) or error.problem_mark
        defect = PackProblem.TAB if "'\\t'" in (error.problem or "") else PackProblem.SYNTAX
        raise BadPack(flaw(defect, line=mark.line + 1 if mark else 0, cause=error.problem)) from error
    except (ValueError, OverflowError) as error:  # an escape beyond Unicode, such as "\UFFFFFFFF"
        raise BadPack(flaw(PackProblem.SYNTAX, cause=error)) from error
