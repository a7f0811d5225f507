"""The exit codes."""

ANSWERED = 0
NO = 1
UNUSABLE = 2
OUT_OF_TIME = 3
UNDECIDED = 4
OUR_FAULT = 70
BY_SIGNAL = 128  # plus its number, as a shell reports it
INTERRUPTED = BY_SIGNAL + 2
CLOSED_PIPE = BY_SIGNAL + 13
