"""One file for each system that play.py can run. ../system.py says what it holds."""
