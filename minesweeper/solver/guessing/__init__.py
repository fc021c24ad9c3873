"""This package finds the best guess where no square is certainly safe."""
