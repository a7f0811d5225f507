"""How much is too much, and how long the server waits. Times are in seconds."""

BODY = 256 * 1024
FILE = 180 * 1024  # that a page sends, which grows by a third on its way
MESSAGE = 4 * 1024
MESSAGE_READ = 1024 * 1024  # a longer one is not even read, so its sender cannot be told why it is cut off
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 60
TO_SAY_HELLO = 10
BETWEEN_PINGS = 4
SILENT = 24  # with no message, before a client counts as away
UNSENT = 64  # messages that wait for one client, before it is cut off

NAME = 30
CARDS = 50  # in a table's own ring
WATCHERS = 50
TABS = 5  # of one key
QUEUE, CLAIMS = 10, 10  # at one table
MATCHES, MATCHES_A_MINUTE = 1_000, 30  # at one table
PUPILS, SETS, PUZZLES = 200, 30, 100  # in a class; in a set
TURNS = 2  # that someone's own puzzle may look ahead
TITLE = 60  # characters in the name of a class or a set
DEVICES = 20  # that a pupil has come back on
WRONG_CODES = 10  # a minute from one address, and three times as many from all
ANSWER = 200  # characters
TABLES, TABLES_A_MINUTE = 5_000, 120

KEPT_IN_MEMORY = 3  # after the last client has gone, unless a round is still open
DAY = 24 * 60 * 60
KEPT_UNSTARTED = DAY

SEARCH, FOR_A_TASK, FOR_A_LONG_TASK = 5, 60, 600
REVIEW = 1_000_000  # positions, for one request
WAITING, LONG_WAITING = 200, 60  # jobs of one client's, in a lane
SMALL_SET = 20  # puzzles
REVIEWS_KEPT, VIEWS_KEPT = 32, 500
DOWNLOADS, KEPT_DOWNLOAD = 32, 300
