"""What a screen is and may ask for, and the parts that screens are built from."""
