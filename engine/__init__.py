"""The rules of both games. No files, printing or sentences; randomness and deadlines are passed in."""
