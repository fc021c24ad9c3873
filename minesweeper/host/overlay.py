"""These functions let a store's queries see newer values that are merged but not yet saved."""

from heapq import nlargest, nsmallest

from minesweeper.profile.fact_kinds import listing_of
from minesweeper.profile.store.protocol import ROWS, Listed, checksum


def page_with(
    newer: dict[str, str], stored: list[Listed], name: str, count: int, after: Listed | None, backward: bool
) -> list[Listed]:
    """`stored` must reach as far as `count` and the number of newer facts together."""
    if not newer:
        return stored
    page = [listed for listed in stored if listed.key not in newer]
    for key, text in newer.items():
        listing = listing_of(key, text)
        place = (listing.position, key)
        is_beyond = not after or (place < after[:2] if backward else place > after[:2])
        if listing.list == name and is_beyond:
            page.append(Listed(*place, text))
    return (nlargest if backward else nsmallest)(count, page)


def digest_of(facts: dict[str, str]) -> int:
    return sum(checksum(*fact) for fact in facts.items() if listing_of(*fact).list == ROWS)
