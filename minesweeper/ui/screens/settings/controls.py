"""These settings decide how the board looks, and how it answers the mouse, a finger and the keys."""

from minesweeper.profile.settings import LONG_PRESS_MS, SQUARE_SIZES
from minesweeper.ui.board.view.layout import has_effect
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.kit.buttons import Item
from minesweeper.ui.kit.page import Page
from minesweeper.ui.kit.widgets import Heading, Remark, Widget
from minesweeper.ui.parts import routes
from minesweeper.ui.parts.setting_controls import setting_stepper, setting_switch
from minesweeper.words.controls import key_name
from minesweeper.words.language import _


class ControlsScreen(Page):
    def title(self) -> str:
        return _("Board and controls")

    def arrange(self, paint: Paint) -> None:
        self._css_size = (round(paint.size[0] / paint.density), round(paint.size[1] / paint.density))
        super().arrange(paint)

    def content(self) -> list[Widget]:
        shell = self.shell
        touch = self._touch()
        desk = self._desk()
        size = self.settings.square_size
        shown = _("{pixels} px").format(pixels=size) if size else _("Auto")
        return [
            Heading(_("Numbers")),
            setting_switch(shell, "click_chords", _("Press a number to dig around it")),
            setting_switch(shell, "number_flags", _("A number also flags")),
            Remark(
                _(
                    "It flags its neighbours when all must be mines. "
                    "Such a game sets no efficiency or no-flag record."
                )
            ),
            setting_switch(shell, "dim_finished", _("Dim finished numbers")),
            setting_switch(shell, "easy_moves", _("Do the easy moves")),
            Remark(
                _(
                    "Whatever one number settles is flagged and dug for you. "
                    "Such a game counts as assisted, so the daily board and races are left to you."
                )
            ),
            Heading(_("Game")),
            setting_stepper(
                shell, "square_size", _("Square size"), shown, SQUARE_SIZES, self._count_size_choice
            ),
            setting_switch(shell, "question_marks", _("Question marks")),
            setting_switch(shell, "draft_marks", _("Draft marks")),
            setting_switch(shell, "hide_timer", _("Hide the timer")),
            setting_switch(shell, "live_figures", _("Show speed and click figures")),
            setting_switch(shell, "paces_best", _("Race your best time")),
            setting_switch(shell, "confirm_restart", _("Ask before a new game")),
            *(touch + desk if shell.by_touch else desk + touch),
        ]

    def _touch(self) -> list[Widget]:
        delays = range(LONG_PRESS_MS[0], LONG_PRESS_MS[1] + 1, 50)
        delay = _("{ms} ms").format(ms=self.settings.long_press_ms)
        return [
            Heading(_("Touch")),
            setting_stepper(self.shell, "long_press_ms", _("Time to hold"), delay, delays),
            *self._where_it_works("turn_board", _("Turn wide boards upright")),
            *self._where_it_works("mode_on_left", _("Buttons on the left, when sideways")),
        ]

    def _desk(self) -> list[Widget]:
        compact = _("Only the counters, the face and the board. The mine counter opens the menu.")
        return [
            Heading(_("Mouse and keys")),
            *self._where_it_works("compact", _("Compact layout"), Remark(compact)),
            self._key("dig_key", _("Dig key")),
            self._key("flag_key", _("Flag key")),
        ]

    def _key(self, setting: str, name: str) -> Item:
        key = text.showable(key_name(getattr(self.settings, setting)))
        return Item(setting, name, lambda: self.shell.go(routes.KEY_CHOICE, setting, name), value=key)

    def _where_it_works(self, setting: str, name: str, *notes: Widget) -> list[Widget]:
        works = has_effect(setting, self.settings, self._css_size, self.device.touch_first)
        return [setting_switch(self.shell, setting, name), *notes] if works else []

    def _count_size_choice(self) -> None:
        self.profile.choose(size_choices=(self.profile.settings.size_choices + 1) % 1000)
