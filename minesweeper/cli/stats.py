"""`minesweeper stats` prints the player's totals, records and games."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any
from unicodedata import east_asian_width

from minesweeper.cli.data import own_profile
from minesweeper.cli.terminal import print_csv
from minesweeper.host import ASSETS
from minesweeper.play.learn.puzzle_course import Course, read_puzzles
from minesweeper.profile.history.records import BEST_KEPT, Measure, Standing
from minesweeper.profile.history.rows import RUSH, RUSH_RULES, BoardSize, Category, GameRow, RunRow
from minesweeper.profile.profile import Profile
from minesweeper.words import games
from minesweeper.words.history import measure_name, measure_value
from minesweeper.words.language import _
from minesweeper.words.quantities import NO_FIGURE, duration, whole_number

SUMMARY = "print your totals and records, or every game"

_COLUMNS = "id date level kind outcome seconds bbbv bbbv_solved left right chord no_flags score"


def add_arguments(parser: ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="print a row for each game")
    form.add_argument("--json", action="store_true", help="print JSON")


async def run(options: Namespace) -> None:
    with own_profile() as profile:
        if options.csv:
            print_csv(_COLUMNS.split(), _games(profile))
        elif options.json:
            print(json.dumps(_as_data(profile)))
        else:
            print(*_summary(profile), sep="\n")


def _games(profile: Profile) -> Iterator[list[object]]:
    for page in profile.history.pages(newest_first=False):
        for row in page:
            rest = _run_columns(row) if isinstance(row, RunRow) else _game_columns(row)
            yield [row.id, row.when.isoformat(), *rest]


def _game_columns(row: GameRow) -> list[object]:
    figures = row.figures
    result = [str(row.size), row.category.kind, row.outcome, row.ms / 1000]
    clicks = [figures.left, figures.right, figures.chord]
    return [*result, figures.bbbv, figures.bbbv_solved, *clicks, figures.no_flags, ""]


def _run_columns(row: RunRow) -> list[object]:
    result = [str(row.last_board), RUSH, row.outcome, row.ms / 1000]
    return [*result, row.solved, row.solved, row.clicks, 0, 0, False, row.score]


def _standings(profile: Profile) -> list[tuple[Category, Standing]]:
    standings = sorted(profile.records.standings.items())
    return [(category, standing) for category, standing in standings if standing.played or standing.best()]


def _as_data(profile: Profile) -> dict[str, Any]:
    records = profile.records
    scores = sorted(records.earlier_scores + records.high_scores, key=lambda best: -best.score)
    course = Course(read_puzzles(ASSETS), profile.progress.puzzles)
    return {
        "categories": [
            {
                "level": str(category.size),
                "kind": category.kind,
                "played": standing.played,
                "won": standing.won,
                "streak": standing.streak,
                "longest_streak": standing.longest_streak,
                "best": [best.value / 1000 for best in standing.best()],
            }
            for category, standing in _standings(profile)
        ],
        "rush": {
            "played": records.runs,
            "best": [
                {
                    "id": best.id,
                    "date": best.day.isoformat(),
                    "score": best.score,
                    "boards": best.boards,
                    "rules": RUSH_RULES if best in records.high_scores else 1,
                }
                for best in scores[:BEST_KEPT]
            ],
        },
        "puzzles": {"total": len(course.puzzles), "solved": len(course.solved), "stars": course.stars},
        "in_progress": [
            {
                "level": str(BoardSize.of(game.recording)),
                "seconds": game.recording.ms / 1000,
                "moves": game.move_count,
            }
            for game in profile.games.waiting()
            if game.move_count
        ],
    }


def _summary(profile: Profile) -> list[str]:
    table = [["", _("Played"), _("Won"), _("Streak"), _("Longest"), *map(measure_name, Measure)]]
    for category, standing in _standings(profile):
        totals = (standing.played, standing.won, standing.streak, standing.longest_streak)
        bests = [
            measure_value(measure, best[0].value) if (best := standing.best(measure)) else NO_FIGURE
            for measure in Measure
        ]
        table.append([games.category_name(category), *map(str, totals), *bests])
    lines = _aligned(table)
    waiting = [
        _("In progress: {game}, at {time}").format(
            game=games.title(game.recording), time=duration(game.recording.ms)
        )
        for game in profile.games.waiting()
        if game.move_count
    ]
    scores = profile.records.high_scores or profile.records.earlier_scores
    rush = [_("Rush: best score {score}").format(score=whole_number(scores[0].score))] if scores else []
    return ((lines if len(table) > 1 else []) + rush or [_("No games yet.")]) + waiting


def _aligned(table: list[list[str]]) -> list[str]:
    """Names to the left and figures to the right. A Chinese or Japanese letter takes two columns."""

    def width(text: str) -> int:
        return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)

    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    lines = []
    for row in table:
        pads = [" " * (most - width(text)) for text, most in zip(row, widths, strict=True)]
        lines.append("  ".join([row[0] + pads[0], *map(str.__add__, pads[1:], row[1:])]))
    return lines
