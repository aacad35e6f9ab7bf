// Starts a feedback page. `addPlayers` is from player.js, which report.py puts before this file.

addPlayers(document);
