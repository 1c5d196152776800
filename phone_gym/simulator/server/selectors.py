"""Finds nodes by WebDriverAgent's locator strategies."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from phone_gym.core.tree import Node
from phone_gym.simulator.server.errors import WdaError
from phone_gym.simulator.server.predicates import Test, attribute, parse_predicate
from phone_gym.simulator.server.source import TYPE_PREFIX, xml_tree

_FILTER = re.compile(r"\[(?:`((?:``|[^`])*)`|\$((?:\$\$|[^$])*)\$|(-?[1-9]\d{0,8}))\]")
_LINK = re.compile(rf"(\*\*/)?(\*|{TYPE_PREFIX}\w+)((?:{_FILTER.pattern})*)(?:/(?=.)|$)")


class Found(NamedTuple):
    path: tuple[int, ...]  # child numbers, from the root
    node: Node

    def children(self) -> Iterator["Found"]:
        for index, child in enumerate(self.node.children):
            yield Found((*self.path, index), child)

    def descendants(self) -> Iterator["Found"]:
        for child in self.children():
            yield child
            yield from child.descendants()


def find(top: Found, using: str, value: str) -> list[Found]:
    if using == "class chain":
        return _by_class_chain(top, value)
    if using == "xpath":
        return _by_xpath(top, value)
    test = _test(using, value)
    return [found for found in (top, *top.descendants()) if test(found.node)]


def _test(using: str, value: str) -> Test:
    if using in ("id", "name", "accessibility id"):
        return lambda node: node.name == value
    if using == "class name":
        return lambda node: _is_a(node, value)
    if using == "predicate string":
        return parse_predicate(value)
    if using in ("link text", "partial link text"):
        name, _, text = value.rpartition("=")
        if using == "link text":
            return lambda node: attribute(node, name or "name") == text
        return lambda node: text in str(attribute(node, name or "name") or "")
    raise WdaError("invalid argument", f"There is no locator strategy {using!r}.")


def _is_a(node: Node, kind: str) -> bool:
    return kind in ("*", TYPE_PREFIX + "Any", TYPE_PREFIX + node.type)


def _by_class_chain(top: Found, chain: str) -> list[Found]:
    matches, position = [top], 0
    while link := _LINK.match(chain, position):
        reach = Found.descendants if link[1] else Found.children
        reached = {each.path: each for parent in matches for each in reach(parent)}
        matches = [reached[path] for path in sorted(reached) if _is_a(reached[path].node, link[2])]
        for own, inner, number in _FILTER.findall(link[3]):
            matches = _filtered(matches, own, inner, number)
        position = link.end()
    if position != len(chain) or not chain:
        raise WdaError("invalid selector", f"Cannot parse the class chain {chain!r}.")
    return matches


def _filtered(matches: list[Found], own: str, inner: str, number: str) -> list[Found]:
    if number:
        index = int(number) - (int(number) > 0)  # they count from 1, or from the end
        return [matches[index]] if -len(matches) <= index < len(matches) else []
    test = parse_predicate(own.replace("``", "`") or inner.replace("$$", "$"))
    if own:
        return [found for found in matches if test(found.node)]
    return [found for found in matches if any(test(each.node) for each in found.descendants())]


def _by_xpath(top: Found, query: str) -> list[Found]:
    """As much of XPath as ElementTree knows."""
    root = xml_tree(top.node)
    nodes = dict(zip(root.iter(), (top, *top.descendants()), strict=True))
    document = ElementTree.Element("document")
    document.append(root)
    try:
        matches = document.findall("." + query) if query.startswith("/") else root.findall(query)
    except (SyntaxError, KeyError, TypeError, StopIteration) as error:
        raise WdaError("invalid selector", f"Cannot evaluate the XPath {query!r}.") from error
    return [nodes[match] for match in dict.fromkeys(matches) if match in nodes]
