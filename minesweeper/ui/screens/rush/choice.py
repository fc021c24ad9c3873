"""Between two stages of Rush, this screen announces the twist and offers the picks. The clock is stopped."""

from functools import partial

from minesweeper.controls.events import Event, Key
from minesweeper.play.rush.rules import offers, stage_of
from minesweeper.play.rush.rush import Rush
from minesweeper.profile.games.runs import Pick
from minesweeper.ui.board.hud.rush_effects import in_stage_colours, music_of
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.visuals import Visual
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.scoreboard import Scoreboard
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Spacer, Text, Widget
from minesweeper.ui.parts.cards import ModeCard
from minesweeper.words import rush as words
from minesweeper.words.language import _, labels, read_aloud
from minesweeper.words.quantities import duration

_BLIND_SECONDS = 0.3  # a press this soon was meant for the board
_LOOKS = {
    Pick.TIME: ("again", "dig"),
    Pick.LIFE: ("plus", "accent"),
    Pick.STEADY: ("target", "dig"),
    Pick.STAKES: ("mine", "flag"),
}


class ChoiceScreen(Page):
    splits = True
    splits_from = 540
    centred = True

    def __init__(self, shell: Shell, rush: Rush) -> None:
        super().__init__(shell)
        self._rush = rush
        self._age = 0.0
        shell.play_sound("stage")
        shell.announce(read_aloud(words.stage_name(rush.run), *words.twist_lines(rush.run)))

    def title(self) -> str:
        return _("Stage {number}").format(number=stage_of(self._rush.run) + 1)

    def music(self) -> tuple[str, bool]:
        return music_of(self._rush.run), False

    def arrange(self, paint: Paint) -> None:
        self._is_tall = paint.size[1] >= paint.px(700)
        super().arrange(paint)

    def content(self) -> list[Widget]:
        run = self._rush.run
        standing = labels(duration(run.ms_left, 0), words.standing(run.score, run.lives, int(run.charge)))
        score = Scoreboard("score", words.rank_text(run.score), str(run.score), words.points(run.score))
        news: list[Widget] = [
            *([score, Spacer(10)] if self._is_tall else []),
            Text(words.twist_names(run), 26, align="centre", id="twist"),
            *(Text(line, 15, align="centre") for line in words.twist_lines(run)),
            Text(standing, 13.5, align="centre", id="standing"),
            *([Spacer(10)] if self._is_tall else []),
        ]
        cards: list[Widget] = [
            ModeCard(
                pick,
                *words.pick_text(pick, run),
                partial(self._pick, pick),
                *_LOOKS[pick],
                84 if self._is_tall else 62,
            )
            for pick in offers(run)
        ]
        return self.halves([*news, Text(_("Pick one. The clock is stopped."), 15, align="centre")], cards)

    def handle(self, event: Event) -> None:
        """The keys from 1 pick too."""
        picks = {str(number): pick for number, pick in enumerate(offers(self._rush.run), 1)}
        if isinstance(event, Key) and event.name in picks:
            self._pick(picks[event.name])
        elif self._age > _BLIND_SECONDS:
            super().handle(event)

    def step(self, seconds: float) -> None:
        super().step(seconds)
        self._age += seconds

    def visuals(self, paint: Paint) -> list[Visual]:
        return in_stage_colours(paint, super().visuals(paint), stage_of(self._rush.run))

    def _pick(self, pick: Pick) -> None:
        self.shell.back()
        self._rush.choose(pick)
