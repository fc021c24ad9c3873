"""These functions show the Open and Save dialogs of Windows, through comdlg32."""

import ctypes
import sys
from ctypes import wintypes
from pathlib import Path

assert sys.platform == "win32"

_ASKS_TO_REPLACE = 0x2
_KEEPS_WORKING_FOLDER = 0x8
_SEVERAL = 0x200
_MUST_EXIST = 0x1000
_MODERN = 0x80000  # which also parts the names with zeros rather than spaces
_MOST_LETTERS = 1_000_000


class _OpenFileName(ctypes.Structure):
    _fields_ = (
        ("lStructSize", wintypes.DWORD),
        ("hwndOwner", wintypes.HWND),
        ("hInstance", wintypes.HINSTANCE),
        ("lpstrFilter", wintypes.LPCWSTR),
        ("lpstrCustomFilter", wintypes.LPWSTR),
        ("nMaxCustFilter", wintypes.DWORD),
        ("nFilterIndex", wintypes.DWORD),
        ("lpstrFile", wintypes.LPVOID),
        ("nMaxFile", wintypes.DWORD),
        ("lpstrFileTitle", wintypes.LPWSTR),
        ("nMaxFileTitle", wintypes.DWORD),
        ("lpstrInitialDir", wintypes.LPCWSTR),
        ("lpstrTitle", wintypes.LPCWSTR),
        ("Flags", wintypes.DWORD),
        ("nFileOffset", wintypes.WORD),
        ("nFileExtension", wintypes.WORD),
        ("lpstrDefExt", wintypes.LPCWSTR),
        ("lCustData", wintypes.LPARAM),
        ("lpfnHook", wintypes.LPVOID),
        ("lpTemplateName", wintypes.LPCWSTR),
        ("pvReserved", wintypes.LPVOID),
        ("dwReserved", wintypes.DWORD),
        ("FlagsEx", wintypes.DWORD),
    )


def ask_to_open(title: str, folder: Path) -> list[Path]:
    return _ask("GetOpenFileNameW", title, folder, "", _SEVERAL | _MUST_EXIST)


def ask_to_save(title: str, proposal: Path) -> list[Path]:
    return _ask("GetSaveFileNameW", title, proposal.parent, proposal.name, _ASKS_TO_REPLACE)


def _ask(function: str, title: str, folder: Path, name: str, flags: int) -> list[Path]:
    """The answer is one whole path, or a folder and then the names in it."""
    answer = ctypes.create_unicode_buffer(name, _MOST_LETTERS)
    request = _OpenFileName(
        lStructSize=ctypes.sizeof(_OpenFileName),
        lpstrFile=ctypes.addressof(answer),
        nMaxFile=_MOST_LETTERS,
        lpstrInitialDir=str(folder),
        lpstrTitle=title,
        Flags=flags | _MODERN | _KEEPS_WORKING_FOLDER,
    )
    library = ctypes.windll.comdlg32
    if not getattr(library, function)(ctypes.byref(request)):
        if code := library.CommDlgExtendedError():
            raise OSError(f"{function}: {code:#x}")
        return []
    first, *names = ctypes.wstring_at(answer, _MOST_LETTERS).partition("\0\0")[0].split("\0")
    # A name that was proposed may show past the end of a shorter answer.
    return [Path(first, each) for each in names] if names and flags & _SEVERAL else [Path(first)]
