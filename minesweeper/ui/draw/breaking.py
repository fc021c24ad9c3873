"""These rules say where a line of text may break, in Chinese and Japanese too."""

# Chinese and Japanese break between any two letters, except before and after these.
_NEVER_FIRST = frozenset(
    "、。，．：；！？）」』】》〉〕・ー々…％”’,.:;!?)%\N{NO-BREAK SPACE}"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = frozenset("（「『【《〈〔“‘(\N{NO-BREAK SPACE}")
_FIRST_WIDE_LETTER = "\u2e80"


def pieces(line: str) -> list[str]:
    """The parts that stay whole. Each keeps the space before it."""
    if line.isascii():
        return [f" {word}" for word in line.split(" ")]
    parts: list[str] = []
    for before, letter in zip(" " + line, line, strict=False):
        if not parts or letter == " " or _may_break(before, letter):
            parts.append("")
        parts[-1] += letter
    return parts


def _may_break(before: str, after: str) -> bool:
    is_wide = max(before, after) >= _FIRST_WIDE_LETTER
    return is_wide and before != " " and before not in _NEVER_LAST and after not in _NEVER_FIRST
