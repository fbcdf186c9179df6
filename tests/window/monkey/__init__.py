"""Random input for the real window. build-aux/monkey runs it."""
