"""Finds the best parse under a lark grammar's rules, where each word may be several terminals.

This is Earley's algorithm, as in lark, but it looks one word ahead and keeps only the best way to each item instead of
a forest of them all. On the Korean grammar that is about 200 times as fast, by `tools/benchmarks/chart_speed.py`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from lark import Token, Tree
from lark.grammar import Rule
from lark.parsers.grammar_analysis import calculate_sets

Terminals = frozenset[str]

_START = "start"
_END: Terminals = frozenset({"$END"})


@dataclass(slots=True, eq=False)
class _State:
    """A place in the rules of one symbol. Rules that begin alike share their states."""

    symbol: str
    onward: dict[str, "_State"] = field(default_factory=dict)
    finishes: Rule | None = None


_Trail = tuple["_Trail", "_Match | int"] | None
"""The children so far, last first. A word is its position."""
_Item = tuple[_State, int, int, _Trail]
"""A state, the position where its rule began, its score and its trail."""


class _Match(NamedTuple):
    score: int
    rule: Rule
    trail: _Trail


class _Outlook:
    """The moves that make sense just before a word that can be these terminals."""

    def __init__(self, states: Iterable[_State], viable: set[str], closing: set[str]) -> None:
        self.onward = {state: [edge for edge in state.onward.items() if edge[0] in viable] for state in states}
        self.closing = {state for state in self.onward if state.finishes and state.symbol in closing}
        self.alive = self.closing.union(state for state, edges in self.onward.items() if edges)


class EarleyParser:
    """The rules may not match nothing. A higher sum of their priorities is a better parse."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        roots = {rule.origin.name: _State(rule.origin.name) for rule in rules}
        self._states: list[_State] = []
        for rule in rules:
            state = roots[rule.origin.name]
            for symbol in rule.expansion:
                if symbol.name not in state.onward:
                    state.onward[symbol.name] = _State(state.symbol)
                    self._states.append(state.onward[symbol.name])
                state = state.onward[symbol.name]
            state.finishes = rule
        self._openings: dict[str, list[_State]] = defaultdict(list)
        for root in roots.values():
            for name, state in root.onward.items():
                self._openings[name].append(state)
        self._corners = {name: _left_corners(name, roots) for name in roots}
        first, follow, _ = calculate_sets(rules)  # type: ignore[no-untyped-call]
        self._first = {symbol.name: {each.name for each in terminals} for symbol, terminals in first.items()}
        self._follow = {symbol.name: {each.name for each in terminals} for symbol, terminals in follow.items()}
        self._outlook = lru_cache(maxsize=None)(self._look_ahead)

    def _look_ahead(self, terminals: Terminals) -> _Outlook:
        viable = {name for name, first in self._first.items() if first & terminals}
        closing = {name for name, follow in self._follow.items() if follow & terminals or terminals == _END}
        return _Outlook(self._states, viable, closing)

    def parse(self, words: Sequence[Terminals]) -> Tree[Token] | None:
        """Give a tree in which each token's text is its position, or None if the words are no sentence."""
        waiting: list[dict[str, list[_Item]]] = [{}]
        expected = [self._corners[_START]]
        whole = None
        for position, (terminals, following) in enumerate(zip(words, (*words[1:], _END), strict=False)):
            outlook = self._outlook(following)
            items, whole = self._advance(position, terminals, outlook, waiting, expected)
            waiting.append(defaultdict(list))
            for (state, origin), (score, trail) in items.items():
                for name, onward in outlook.onward[state]:
                    waiting[-1][name].append((onward, origin, score, trail))
            expected.append(frozenset[str]().union(*(self._corners.get(name, ()) for name in waiting[-1])))
        return Tree(_START, _children(whole.trail)) if whole else None

    def _advance(
        self,
        position: int,
        terminals: Terminals,
        outlook: _Outlook,
        waiting: list[dict[str, list[_Item]]],
        expected: list[frozenset[str]],
    ) -> tuple[dict[tuple[_State, int], tuple[int, _Trail]], _Match | None]:
        """Step over one word, and then over every symbol that ends with it, the shortest first."""
        items: dict[tuple[_State, int], tuple[int, _Trail]] = {}
        matches: dict[tuple[int, str], _Match] = {}
        agenda: list[tuple[int, str]] = []
        alive, closing = outlook.alive, outlook.closing

        def step_over(name: str, start: int, gain: int, child: _Match | int) -> None:
            opened = [(state, start, 0, None) for state in self._openings[name] if state.symbol in expected[start]]
            for state, origin, before, earlier in (*waiting[start].get(name, ()), *opened):
                score = before + gain
                if state not in alive or ((known := items.get((state, origin))) and known[0] >= score):
                    continue
                items[state, origin] = (score, (earlier, child))
                if state in closing and (rule := state.finishes):
                    score += rule.options.priority or 0
                    key = (-origin, state.symbol)
                    if key not in matches or matches[key].score < score:
                        matches[key] = _Match(score, rule, (earlier, child))
                        if key not in agenda:
                            heappush(agenda, key)

        for terminal in sorted(terminals):
            step_over(terminal, position, 0, position)
        while agenda:
            key = heappop(agenda)
            step_over(key[1], -key[0], matches[key].score, matches[key])
        return items, matches.get((0, _START))


def _left_corners(name: str, roots: dict[str, _State]) -> frozenset[str]:
    """Give the symbols whose rules may begin where this one does."""
    found, unseen = {name}, [name]
    while unseen:
        fresh = (roots[unseen.pop()].onward.keys() & roots.keys()) - found
        found |= fresh
        unseen += fresh
    return frozenset(found)


def _children(trail: _Trail) -> list[Tree[Token] | Token]:
    """As in lark, a rule whose name begins with an underscore leaves its children in its place."""
    children: list[Tree[Token] | Token] = []
    while trail:
        trail, child = trail
        if isinstance(child, int):
            children.insert(0, Token("WORD", str(child)))
        elif (name := child.rule.alias or child.rule.origin.name).startswith("_"):
            children[:0] = _children(child.trail)
        else:
            children.insert(0, Tree(name, _children(child.trail)))
    return children
