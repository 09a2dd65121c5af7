"""Judging the settings of a project before the server reads them."""
