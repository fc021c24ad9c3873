"""The window sizes itself to the board or as the player chose, follows the theme, and shows each frame."""

from minesweeper.host.protocol import Host, WindowSize
from minesweeper.profile.profile import Profile
from minesweeper.ui.board.view.layout import needs_of, snug_window
from minesweeper.ui.draw.paint import Paint
from minesweeper.ui.draw.theme import load_theme
from minesweeper.ui.draw.visuals import Compositor, Visual

_SIZE_SETTLES = 0.5  # seconds after the last change, when the size is saved
_UNZOOMED = (1100, 780)
_LEAST_FOR_A_PAGE = (360, 560)


class Window:
    """The window fits the board until the player gives it a size, and then remembers that size."""

    def __init__(self, host: Host, profile: Profile, board: WindowSize) -> None:
        self._host = host
        self._profile = profile
        self._compositor = Compositor()
        self._save_size_in = 0.0
        settings = profile.settings
        most_width, most_height = host.screen_size()
        remembered = (min(settings.window_width, most_width), min(settings.window_height, most_height))
        self._board = board
        self._is_race = self._hidden = False
        self._fitted_to = self._snug()
        host.open(remembered if min(remembered) >= 200 and not self._is_exact else self._fitted_to)
        self._new_paint()

    @property
    def _is_exact(self) -> bool:
        """Whether the player has asked for a window that just fits the board."""
        return bool(self._profile.settings.square_size) or self._profile.settings.compact

    def fit(self, board: WindowSize, is_race: bool = False) -> None:
        """Follow a change of board size, except to shrink a window that the player has sized."""
        self._board = board
        self._is_race = is_race
        snug = self._snug()
        width, height = self._css_size()
        if snug == self._fitted_to:
            return
        self._fitted_to = snug
        if self._is_exact or not self._profile.settings.window_width:
            self._host.resize(snug)
        elif snug[0] > width * 1.3 or snug[1] > height * 1.3:
            self._host.resize((max(width, snug[0]), max(height, snug[1])))
            self._save_size_in = _SIZE_SETTLES

    def exposed(self, resized_by_player: bool) -> None:
        self._compositor.forget()
        if resized_by_player:
            self._save_size_in = _SIZE_SETTLES

    def refresh(self, hidden: bool) -> bool:
        """Take up a new size or theme. Returns whether there was one.

        While the board is `hidden` the window keeps its size, or a setting would move from under the pointer.
        Only one that is too small for a menu grows meanwhile.
        """
        paint = self.paint
        if hidden != self._hidden:
            self._hidden = hidden
            size = self._css_size()
            roomy = (max(size[0], _LEAST_FOR_A_PAGE[0]), max(size[1], _LEAST_FOR_A_PAGE[1]))
            if not hidden:
                self.fit(self._board, self._is_race)
            elif self._is_exact and roomy != size:
                self._fitted_to = roomy
                self._host.resize(roomy)
        same_surface = paint.surface is self._host.surface and paint.size == self._host.surface.get_size()
        if same_surface and paint.density == self._density() and paint.theme.key == self._theme_key():
            return False
        self._new_paint()
        return True

    def show(self, visuals: list[Visual]) -> bool:
        """Returns whether anything changed."""
        if changed := self._compositor.draw(self.paint, visuals):
            self._host.present(changed)
        return bool(changed)

    def step(self, seconds: float) -> None:
        if self._save_size_in:
            self._save_size_in = max(self._save_size_in - seconds, 0)
            if not self._save_size_in:
                width, height = self._css_size()
                self._profile.choose(window_width=width, window_height=height)

    def close(self) -> None:
        self.step(_SIZE_SETTLES)

    def _snug(self) -> WindowSize:
        needs = needs_of(self._board, self._profile.settings, touch=False)
        return snug_window(needs._replace(gauge=needs.gauge or self._is_race), self._host.screen_size())

    def _css_size(self) -> WindowSize:
        width, height = self._host.surface.get_size()
        return round(width / self._host.density), round(height / self._host.density)

    def _density(self) -> float:
        """In a large window everything grows, or the controls would be lost in it."""
        width, height = self._css_size()
        zoom = 1 if self._is_exact else min(max(min(width / _UNZOOMED[0], height / _UNZOOMED[1]), 1), 2)
        return self._host.density * (zoom // 0.125 * 0.125)

    def _new_paint(self) -> None:
        theme = load_theme(self._theme_key())
        self._host.set_backdrop(theme.shell)
        self.paint: Paint = Paint(self._host.surface, theme, self._density())
        self._compositor.forget()

    def _theme_key(self) -> str:
        chosen = self._profile.settings.theme
        if chosen != "auto":
            return chosen
        return "dark" if self._host.prefers_dark else "light"
