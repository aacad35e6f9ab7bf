"""What screens are made of: the Screen contract, a stack layout and a handful of views."""
