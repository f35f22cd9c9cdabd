"""The servers, clients and stand-ins that the tests and the other tools run the bot against, all on loopback."""
