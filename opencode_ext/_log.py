"""The package's logger, silent until the application configures logging."""

import logging

log = logging.getLogger("opencode_ext")
log.addHandler(logging.NullHandler())
