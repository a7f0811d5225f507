"""The words of any table's page."""

from ruleskit.text.messages import say

WORDS = {
    "how": say("How to play"),
    "table": say("Table"),
    "back": say("Back to the game"),
    "sit": say("Sit down"),
    "watching": say("You are watching."),
    "no_seat_playing": say("A game is on. You can sit down when it is over."),
    "no_seat_full": say("The table is full, so you are watching."),
    "invite": say("Invite friends"),
    "players": say("Players"),
    "you": say("you"),
    "host": say("host"),
    "away": say("away"),
    "left": say("has left"),
    "has_left": say("{name} has left."),
    "add_bot": say("Add a bot"),
    "stand_in": say("Let a bot play"),
    "start": say("Start"),
    "need_more": say("Invite a friend or add a bot, and then start."),
    "wait_host": say("Waiting for {name} to start."),
    "carry": say("To move your seat to another browser, open this link there. Keep it to yourself."),
    "record": say("Save this match as a file"),
    "leave": say("Leave the table"),
    "leave_sure": say("Leave this game? You cannot come back to it."),
    "you_win": say("You win!"),
    "other_wins": say("{name} wins!"),
    "no_winner": say("The game is over."),
    "again": say("Play again"),
    "reconnecting": say("Reconnecting…"),
    "no_sockets": say(
        "The server answers, but no live connection gets through. A proxy must pass WebSockets on, "
        "and the server must be told its public address."
    ),
    "own_table": say("Start a table of your own"),
    "remove_sure": say("Take {name} off the table?"),
    "seat_gone": say("You no longer have a seat at this table."),
    "other_tab": say("This seat is open in too many tabs. Reload to use this one."),
    "shared_win": say("{names} share the win."),
    "end": say("End this game"),
    "end_sure": say("End this game now, with no winner?"),
}
