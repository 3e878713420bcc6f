"""A `+sheet` pasted from a MUSH, which may have lost its line ends on the way."""

import re

_KEPT = ("attributes", "action skills", "background skills")
_TITLES = "|".join((*_KEPT, "languages", "advantages", "specialties", "quirks", "misc"))
_SECTION = re.compile(
    rf"(?:[-=~\[] ?|^ *)({_TITLES})(?: ?[-=~\]]|:? *$)|\b(specialties):", re.I | re.MULTILINE
)
_DOTS = re.compile("[@●]+")
_RULE = re.compile(r"[-=~+_*\[\]|]{2,}|[\[\]|]|(?<!\S)[-=~](?!\S)")
_NOT_RATED = re.compile(r"\b(?:luck|xp|experience)(?: points)? ?:? *[\d./]+", re.IGNORECASE)
_WORDS = (
    "Poor|Average|Good|Great|Exceptional|Incapable|Unskilled|Everyman|Fair|Competent|Expert|Elite"
    "|Extraordinary|Amazing|Legendary|Novice|Professional|Veteran|Master"
)
# A game may have its own words for ratings, so any word that ends its column is one too.
_RATING_WORD = re.compile(
    rf"(?<=\d) +(?:(?:{_WORDS})\b(?!:)|[A-Z][a-z]+(?= \(|  +[A-Z]| *$))", re.M
)
_NO_DOTS = re.compile(r": +(?=Incapable|Unskilled)")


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
    body = _RULE.sub(" ", _NOT_RATED.sub("", "\n".join(kept) if sections else text))
    numbered = _DOTS.sub(lambda dots: str(len(dots[0])), _NO_DOTS.sub(": 0 ", body))
    return _RATING_WORD.sub("", numbered)
