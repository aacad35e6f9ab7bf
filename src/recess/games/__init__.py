"""One folder a game, each with its rules and its screen."""
