"""The desktop reads gamepads in SDL's standard mapping. They may come and go at any time."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from minesweeper.controls.events import PadGone, PadInput
from minesweeper.controls.gamepad import PadControl

_FULL_TILT = 32767
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: PadControl.A,
    pygame.CONTROLLER_BUTTON_B: PadControl.B,
    pygame.CONTROLLER_BUTTON_X: PadControl.X,
    pygame.CONTROLLER_BUTTON_Y: PadControl.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PadControl.LEFT_BUMPER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PadControl.RIGHT_BUMPER,
    pygame.CONTROLLER_BUTTON_BACK: PadControl.BACK,
    pygame.CONTROLLER_BUTTON_START: PadControl.START,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: PadControl.LEFT_STICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: PadControl.RIGHT_STICK,
    pygame.CONTROLLER_BUTTON_DPAD_UP: PadControl.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: PadControl.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: PadControl.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: PadControl.RIGHT,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: PadControl.STICK_X,
    pygame.CONTROLLER_AXIS_LEFTY: PadControl.STICK_Y,
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: PadControl.LEFT_TRIGGER,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: PadControl.RIGHT_TRIGGER,
}


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []  # SDL reports only on those that are kept open
        # Help names buttons by their labels, which on a Nintendo pad are not in the usual places.
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "1"
        with suppress(pygame.error):
            controller.init()

    def convert(self, event: pygame.event.Event) -> PadInput | PadGone | None:
        is_button = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        if is_button and event.button in _BUTTONS:
            return PadInput(_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return PadInput(_AXES[event.axis], event.value / _FULL_TILT)
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it may be gone again
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            return PadGone()
        return None
