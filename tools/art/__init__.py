"""Draws the pictures under assets/. Run it as tools/draw-art."""
