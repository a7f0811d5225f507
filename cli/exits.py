"""The exit codes."""

ANSWERED = 0
NO = 1
UNUSABLE = 2
OUT_OF_TIME = 3
INTERRUPTED = 130  # these two are what a shell reports for SIGINT and SIGPIPE
CLOSED_PIPE = 141
