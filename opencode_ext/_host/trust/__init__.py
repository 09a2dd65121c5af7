"""Reading a project's settings in the server's place, and deciding which of them may load.

    sources -> documents -> layers -> project -> the plugin

`sources` finds the files, `documents` parses each, and `layers` puts it in one form for both
major versions. `project` merges the layers and sets aside all that is not inert.
"""
