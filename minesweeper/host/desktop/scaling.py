"""These functions find the desktop's display scale (its DPI setting), which SDL 2 does not report."""

import ctypes
import os
import re
import sys
from contextlib import suppress

_NEAREST = 2  # MONITOR_DEFAULTTONEAREST
_X11 = "libX11.so.6"  # not a literal in the call, or PyInstaller would bundle this library


def desktop_scale(video_driver: str) -> float:
    """macOS and Wayland need no answer here: they hand over a larger surface instead."""
    scale = 1.0
    with suppress(OSError, AttributeError, ValueError):
        if video_driver == "windows":
            scale = monitor_scale(0, 0) or 1.0
        elif video_driver != "wayland" and "GDK_SCALE" in os.environ:
            scale = float(os.environ["GDK_SCALE"])
        elif video_driver == "x11":
            scale = _xft_dpi() / 96
    return scale if 1 <= scale <= 5 else 1.0


def monitor_scale(x: int, y: int) -> float | None:
    """Of the monitor at a point of the desktop.

    Only Windows has one for each, and leaves the scaling to us.
    """
    if sys.platform == "win32":
        from ctypes import wintypes

        with suppress(OSError, AttributeError):
            find = ctypes.windll.user32.MonitorFromPoint
            dpi = wintypes.UINT()
            find.restype = wintypes.HMONITOR
            monitor = wintypes.HMONITOR(find(wintypes.POINT(x, y), _NEAREST))
            if not ctypes.windll.shcore.GetDpiForMonitor(
                monitor, 0, ctypes.byref(dpi), ctypes.byref(wintypes.UINT())
            ):
                return min(max(dpi.value / 96, 1), 5)
    return None


def _xft_dpi() -> float:
    x11 = ctypes.CDLL(_X11)
    x11.XOpenDisplay.restype = ctypes.c_void_p
    x11.XResourceManagerString.restype = ctypes.c_char_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return 96
    resources = x11.XResourceManagerString(display) or b""
    x11.XCloseDisplay(display)
    match = re.search(rb"^Xft\.dpi:\s*([\d.]+)", resources, re.MULTILINE)
    return float(match[1]) if match else 96
