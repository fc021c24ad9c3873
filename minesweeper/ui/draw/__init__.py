"""Paint, text, sprites, themes and sound."""
