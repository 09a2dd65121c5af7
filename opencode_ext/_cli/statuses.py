"""The command's exit statuses."""

import enum


class Status(enum.IntEnum):
    SUCCESS = 0
    FAILURE = 1
    BAD_INPUT = 2
    LIMIT = 3
    INVALID_OUTPUT = 4
    INTERRUPT = 130


BY_REASON = {
    "invalid_request": Status.BAD_INPUT,
    "budget": Status.LIMIT,
    "timeout": Status.LIMIT,
    "invalid_output": Status.INVALID_OUTPUT,
}
