"""Exercises, judging what a submission draws, and reports."""
