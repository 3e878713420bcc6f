"""A `+sheet` pasted from a MUSH, which may have lost its line ends on the way."""

import re

_KEPT = ("attributes", "action skills", "background skills")
_TITLES = "|".join((*_KEPT, "languages", "advantages", "specialties", "quirks", "misc"))
# A title stands in a rule or alone. For a screen reader, on one line, only "::" comes before it.
_SECTION = re.compile(
    rf"(?:[-=~\[)] ?|:: *|^ *)({_TITLES})(?: ?[-=~\]]|:? *$| (?=[^:\n]*: \d))"
    r"|\b(specialties|attributes(?= \w+: \d))\b",
    re.IGNORECASE | re.MULTILINE,
)
_DOTS = re.compile("[@●]+")
_RULE = re.compile(r"[-=~+_*\[\]|:]{2,}|[\[\]|]|(?<!\S)[-=~](?!\S)")
_NOT_RATED = re.compile(r"\b(?:luck|xp|experience)(?: points)? ?:? *[\d./]+", re.IGNORECASE)
_WORDS = (
    "Poor|Average|Good|Great|Exceptional|Incapable|Unskilled|Everyman|Fair|Competent|Expert|Elite"
    "|Extraordinary|Amazing|Legendary|Novice|Professional|Veteran|Master"
)
# A game may have its own words for ratings, so any word that ends its column is one too.
_RATING_WORD = re.compile(
    rf"(?<=\d) +(?:(?:{_WORDS})\b(?!:)|[A-Z][a-z]+(?= \(|  +[A-Z]| *$))", re.MULTILINE
)
_NO_DOTS = re.compile(r"(?<![\d ]) +(?=Incapable|Unskilled)")

# Ares cuts what overflows a column: "Exceptional (REF" runs into the next name, and a name of
# 14 letters or more loses its end.
_CUT_ATTRIBUTE = re.compile(r"\(([A-Z]{0,3}?)(?=[A-Z][a-z]+[^()]*(?:[@●]|Incapable)|\s|$)")
_NAME_WIDTH = 14
_LONG_SUBJECTS = (
    "Care of Magical Creatures",
    "Defence Against the Dark Arts",
    "Defense Against the Dark Arts",
    "History of Magic",
    "Transfiguration",
)


def as_ratings(text: str) -> str:
    """A sheet's attributes and skills as "Brawn: 2 Chaser: 4 (REF)". Other text is unchanged."""
    sections = list(_SECTION.finditer(text))
    if not (sections or _DOTS.search(text)):
        return text
    ends = [*(each.start() for each in sections[1:]), len(text)]
    kept = [
        text[title.end() : end]
        for title, end in zip(sections, ends, strict=False)
        if (title[1] or title[2]).lower() in _KEPT
    ]
    body = _RULE.sub(" ", _NOT_RATED.sub("", _uncut("\n".join(kept) if sections else text)))
    numbered = _DOTS.sub(lambda dots: str(len(dots[0])), body)
    return _RATING_WORD.sub("", _NO_DOTS.sub(" 0 ", numbered))


def _uncut(text: str) -> str:
    for subject in _LONG_SUBJECTS:
        text = re.sub(rf"{subject[:_NAME_WIDTH]}(?= +(?:[@●]|Incapable))", subject, text)
    return _CUT_ATTRIBUTE.sub(lambda cut: f"({cut[1]}) " if len(cut[1]) == 3 else " ", text)
