"""A board on the screen: camera, layout, tiles, effects, input and the widgets around it."""
