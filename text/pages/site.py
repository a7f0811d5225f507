"""The words of the home page, and those that several pages share."""

from ruleskit.text.messages import say

TOO_OLD = say("This browser is too old for this page. It needs iOS 15.4, Chrome 108 or Firefox 121, or a later one.")
CANNOT_RUN = say(
    "The puzzles cannot start here, because scripts are off, as they are in a phone's preview of a file. Open this "
    "file in a browser, or ask for the puzzles as a class link or a printed sheet."
)

WORDS = {
    "brand": say("ruleskit"),
    "motto": say("A referee, a coach and a table for two board games."),
    "your_name": say("Your name"),
    "teach_door": say("Set puzzles for a class, and see the results"),
    "teachers": say("For teachers"),
    "make": say("Make a table"),
    "which_game": say("Which game?"),
    "cards19": say("Easy"),
    "cards19_note": say("no vents or rooms"),
    "cards22": say("Medium"),
    "cards22_note": say("with vents"),
    "cards25": say("Full"),
    "cards25_note": say("vents and rooms"),
    "close": say("Close"),
    "resume": say("Back to your table"),
    "home": say("To the home page"),
    "no_script": say("This page needs JavaScript, which is turned off. Turn it on in the browser's settings."),
    "too_old": TOO_OLD,
    "copy": say("Copy"),
    "copied": say("Copied"),
    "copy_by_hand": say("Copy the selected link."),
    "share": say("Share"),
    "only_here": say("This link works only on this computer. For phones, the server must be started for the network."),
    "more": say("More"),
    "offline": say("The server cannot be reached. Please try again."),
    "remove": say("Remove {name}"),
    "panic-lab": say("Panic Lab"),
    "panic-lab_note": say("An amoeba is loose. Follow it through vents and mutations, and catch it first."),
    "trampoline": say("Trampoline Park"),
    "trampoline_note": say("Jump onto trampolines, bounce the others off, and win with your secret colour."),
    "play": say("Play"),
    "make_note": say("Play with friends by link, or with bots"),
    "which_cards": say("Which cards?"),
    "ask": say("Ask the referee"),
    "link": say("The link"),
    "qr": say("A QR code of the link"),
    "readings": say("The rulebook's open questions"),
    "readings_note": say(
        "The rulebook can be read in more than one way. Where you choose nothing, we go by our reading."
    ),
    "ours": say("(our reading)"),
    "not_affiliated": say("ruleskit is not affiliated with the games' publishers."),
}
