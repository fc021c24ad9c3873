"""Each of these controls changes one setting. A control's id is the name of its setting."""

from collections.abc import Callable, Mapping, Sequence

from minesweeper.ui.kit.buttons import Switch, choice, stepper
from minesweeper.ui.kit.rows import Row
from minesweeper.ui.kit.screen import Shell
from minesweeper.ui.kit.widgets import Widget


def setting_switch(shell: Shell, setting: str, name: str) -> Switch:
    profile = shell.profile
    is_on = getattr(profile.settings, setting)
    return Switch(setting, name, is_on, lambda on: profile.choose(**{setting: on}))


def setting_choice(shell: Shell, setting: str, names: Mapping[str, str]) -> Widget:
    profile = shell.profile
    chosen = getattr(profile.settings, setting)
    return choice(setting, names, chosen, lambda value: profile.choose(**{setting: value}))


def setting_stepper(
    shell: Shell,
    setting: str,
    name: str,
    shown: str,
    values: Sequence[int],
    then: Callable[[], object] = lambda: None,
) -> Row:
    def step(change: int) -> None:
        now = getattr(shell.profile.settings, setting)
        beyond = [value for value in values if (value - now) * change > 0]
        shell.profile.choose(**{setting: min(beyond, key=lambda value: abs(value - now), default=now)})
        then()

    return stepper(setting, name, shown, step)
