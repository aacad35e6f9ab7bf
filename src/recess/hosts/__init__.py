"""The platforms that show the arcade."""
