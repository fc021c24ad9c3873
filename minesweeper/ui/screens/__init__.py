"""Each module here is one screen. None imports another: they meet through ui/parts/routes.py."""
