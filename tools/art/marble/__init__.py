"""The towns, wonders and other tiles of Marble."""
