"""One module for each screen. None imports another: they meet through kit/routes.py."""
