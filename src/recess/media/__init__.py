"""Shapes, colours, sounds and font metrics: values that never change once made."""
