"""This package is the widget toolkit: screens, pages, dialogs, buttons and toasts."""
