"""Hand-written modules that `make regen` copies into the generated package."""
