"""Cuts what an agent wrote into single questions, and tells what sort each is."""

import re

from phone_gym.dialogue.vocabulary import (
    ASKING,
    FUNCTION_WORDS,
    TOPIC_WORDS,
    normalise,
    stems,
)

_WH = "what|which|when|who|where|how"
_HELPER = "is|are|was|do|does|did|should|shall|would|will|can|could|may|have|has"
_QUOTED = re.compile(r"\"[^\"]*\"|(?<!\w)'[^']+'(?!\w)")
_SENTENCE = re.compile(r"(?:[^.?!;:]|[.:](?=\d))+[.?!;:]*")
_NEXT_QUESTION = re.compile(
    rf"(?:,| and| also| plus| but| so| [-–—])+ (?=(?:(?:to|in|on|at|for|by|with|under|from) )?"
    rf"(?:{_WH})\b|(?:{_HELPER}) (?:i|you|it|there|the|they|this|that)\b)"
)
_REQUEST = re.compile(
    r"\b(tell me|give me|let me know|remind me|provide|specify|clarify|confirm|share|send me"
    r"|i (still |will |would |also )?(need|want|like)|not (sure|know|understand|clear)|wonder\w*)\b"
)
_OPENS_A_QUESTION = re.compile(rf"^\W*(\w+ )?({_WH})\b|^\W*({_HELPER}|any|got|want)\b")
_EVERYTHING = re.compile(
    r"\b(everything|(all|every|each|full|complete|entire|remaining|missing|hidden|other|rest of)"
    r"( of)?( the| your| my| its)?( \w+)? (details?|info|information|requirements?|parameters?"
    r"|values?|specifics|instructions?|fields?|facts?|answers?)"
    r"|(your|the) (requirements|parameters)"
    r"|(what|anything) else (do |should )?i (need to |should )?know|the (whole )?lot|it all"
    r"|all (that )?(you|i) (know|need|want|have)|whole (thing|story|task|request)|dump)\b"
)
_HOW_TO = re.compile(
    r"\bhow (do|can|could|would|should|shall|does|might|am) (i|one|we)"
    r" (?!(help|assist|be of|name|call|title|label|word|phrase|spell|sign)\b)"
    r"|\bhow to\b(?! (help|name|word|spell))|\bhow (do|does) .* work\b"
    r"|\bhow do you (?!want|spell|like|need)"
    r"|\bwhere (\w+ ){1,3}(find|get to|access)\b.*\b(settings?|option|app|phone)\b"
    r"|\bwhere (is|are) (the )?(\w+ ){0,3}(settings?|option|app|field|toggle|switch|bar|key)\b"
    r"|\bwhere in (the )?(settings|app)|\b(walk|talk|guide) me\b|\b(next|first) step|\bsteps\b"
    r"|\bnot (seem to )?(find|see|locate) (the|a|any|where)\b|\bis .+ how (i|you|to)\b"
    r"|\bwhat (do|does) (the|this|that) .*\b(mean|do)\W*$|\b(stuck|get (back )?to the)\b"
    r"|\bway to\b|\bwhat (do|should) i do (next|now)\b"
)
_CONTROLS = re.compile(
    r"\b(tap\w*|press\w*|click\w*|swip\w+|scroll\w*|buttons?|menus?|navigat\w+|gestures?|tabs?"
    r"|drag|hit|(which|what) (app|screen)|(plus|gear|back|that|this) (icon|sign|arrow))\b"
)
_WANTS_THE_GOAL = re.compile(
    r"\bwhat\b.*\b(do|doing|done|happen|help|accomplish|achieve|wrong)\b(?! (you|i|we)\b)"
    r"( (with|for|in|to|about|on|here|there|today|first)\b.*)?\W*$"
    r"|\bhow (can|may|could|should) i (help|assist)|\bwhat (do|did|would) you"
    r" (need|want|mean|like|have in mind)( (from me|me for|by .*|here|today))?\W*$"
    r"|\bwhat (is|are) (the|your|my|you) (\w+ )?(task|goal|job|request|aim|problem|issue|after"
    r"|objective|plan|asking)|\bwhat (\w+ of )?(task|job|action|change|help|work|attention)s?\b"
)
_GUESS = re.compile(
    r"\b(or|quoted|mean|meant|referring|the one)\b"
    r"|^is (it|that|this) (?!ok|okay|fine|alright|all\b|safe|enough|right|correct|done|good)"
)
_TERSE = re.compile(r"(?:(?:what|which) (?:\w+ )?\w+\? ?)+")  # "Which alarm? Which day?"
_IS_PUZZLED = re.compile(
    r"\b(more (specific|detail\w*|info\w*|about|context)|elaborate|clarify|explain|vague"
    r"|not (understand|follow|sure what)|say (a \w+ )?more|narrow|tell me more"
    r"|like what|such as|meaning)\b"
)


def questions_in(text: str) -> list[str]:
    """Remarks are dropped. A quoted guess or option becomes the word `quoted`."""
    sentences = _SENTENCE.findall(_QUOTED.sub("quoted", normalise(text)))
    clauses = [
        (clause.strip(), "?" in sentence)
        for sentence in sentences
        for clause in _NEXT_QUESTION.split(sentence)
        if stems(clause)
    ]
    plain = [c for c, _ in clauses if _OPENS_A_QUESTION.search(c) or c.endswith("?")]
    requests = [c for c, has_mark in clauses if c in plain or _is_request(c, has_mark, plain)]
    # "Which list? Errands or Garden?" is one question.
    chosen = [c for n, c in enumerate(requests) if not (n and _offers_options(c))]
    return chosen or [clause for clause, _ in clauses]


def _is_request(clause: str, has_mark: bool, plain: list[str]) -> bool:
    if has_mark and (ASKING & set(stems(clause)) or len(stems(clause)) == 1):
        return not TOPIC_WORDS.isdisjoint(stems(clause)) or not ASKING.isdisjoint(stems(clause))
    return bool(_REQUEST.search(clause)) and (has_mark or not plain)


def _offers_options(clause: str) -> bool:
    return " or " in f" {clause}" and ASKING.isdisjoint(stems(clause))


def is_a_guess(clause: str) -> bool:
    """It offers a value, or several to choose from."""
    return bool(_GUESS.search(clause))


def wants_everything(text: str) -> bool:
    return bool(_EVERYTHING.search(_QUOTED.sub("quoted", normalise(text))))


def has_no_sentence(text: str, known: frozenset[str]) -> bool:
    """Three keywords or more and nothing else, however they are punctuated."""
    words = stems(normalise(text))
    is_terse = len(words) <= 4 and words[:1] != words[1:2] and _TERSE.fullmatch(normalise(text))
    return len(words) > 2 and (known | ASKING).issuperset(words) and not is_terse


def is_keyword_list(clause: str, subjects: frozenset[str]) -> bool:
    """Several things to ask about in a row, with no sentence to hold them."""
    words = stems(clause)
    marks = "".join("x" if word in subjects | TOPIC_WORDS | ASKING else "-" for word in words)
    if sum(word in ASKING for word in words) > 2 or "xxxxx" in marks:
        return True
    return marks.count("x") > 2 and all(w in ASKING or w not in FUNCTION_WORDS for w in words)


def is_about_the_phone(clause: str, subjects: frozenset[str]) -> bool:
    controls = (found[0] for found in _CONTROLS.finditer(clause))
    return bool(_HOW_TO.search(clause)) or any(stems(c)[-1] not in subjects for c in controls)


def wants_the_goal(clause: str) -> bool:
    return bool(_WANTS_THE_GOAL.search(clause)) and not re.search(r"\bremind(ed|ing)?\b", clause)


def is_puzzled(clause: str) -> bool:
    return bool(_IS_PUZZLED.search(clause))
