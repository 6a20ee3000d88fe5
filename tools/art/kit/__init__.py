"""The isometric kit that every picture is built from."""
