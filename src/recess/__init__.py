"""Recess: a small arcade made from three first-year programming assignments."""
