"""The router decides whether a press or a key is for a board, or for the widgets around it."""

from collections.abc import Callable

from minesweeper.controls.events import Finger, Key, Mouse, Phase
from minesweeper.controls.keys import ARROWS, FOCUS_KEY
from minesweeper.ui.board.input.board_input import BoardInput
from minesweeper.ui.kit.group import WidgetGroup


class InputRouter:
    """The router asks `uses_up_press` as each press lands on the board. If so, it makes no move."""

    def __init__(self, board: BoardInput, widgets: WidgetGroup, uses_up_press: Callable[[], bool]) -> None:
        self._board = board
        self._widgets = widgets
        self._uses_up_press = uses_up_press

    def mouse(self, event: Mouse) -> None:
        if self._goes_to_widget(event):
            return
        if event.phase is Phase.DOWN and self._uses_up_press():
            self._board.swallow(event)
        self._board.mouse(event)

    def finger(self, event: Finger) -> None:
        """Every finger is shown to the board, so that one on a button still counts toward a pinch."""
        self._board.cursor.cell = None
        lands = event.phase is Phase.DOWN
        on_widget = (lands or self._widgets.holds(event)) and self._widgets.handle(event)
        used_up = lands and not on_widget and self._uses_up_press()
        moved_camera = self._board.fingers.feed(event, on_board=not on_widget)
        if used_up:
            self._board.touch.spend()
        if moved_camera:
            self._widgets.release()

    def key_for_widgets(self, key: Key, board_takes_moves: bool) -> bool:
        """Returns whether they took it. The focus leaves a button only by Tab, Esc or a key for the board."""
        widgets = self._widgets
        focused = widgets.focused
        if widgets.focus_waits:
            return widgets.handle(key)
        if (key.name == "escape" and focused) or widgets.tabs_past_the_end(key):
            widgets.drop_focus()
            return True
        if board_takes_moves and key.name in (*ARROWS, "home", "end"):
            return False
        return bool(key.name == FOCUS_KEY or focused) and widgets.handle(key)

    def _goes_to_widget(self, event: Mouse) -> bool:
        if event.phase is not Phase.DOWN:
            return self._widgets.holds(event) and self._widgets.handle(event)
        if self._board.engaged:  # a second button joins the first
            return False
        # Any button that lands on a card is kept from the squares under it.
        return self._widgets.handle(event) or bool(self._widgets.control_at(event.at))
