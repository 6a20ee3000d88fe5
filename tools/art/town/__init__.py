"""The cards and landmarks of Town."""
