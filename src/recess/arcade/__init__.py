"""The home screen, and the layer between the games and the hosts."""
