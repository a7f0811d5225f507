"""The words of the site that needs no server."""

from ruleskit.text.messages import say

WORDS = {
    "needs_a_server": say("Tables, bots and classes need ruleskit running on a computer, so they are not here."),
    "keep_in_pocket": say("Add this page to your home screen, and it works with no network."),
    "licences": say("Licences"),
    "downloading": say("Downloading the referee, once: {n}%"),
    "download_cut": say("The download was cut short. It will go on by itself."),
    "downloaded": say("Ready. From now on this works with no network."),
    "not_kept": say("No copy could be kept here, so the page needs the network."),
    "starting": say("The referee is starting…"),
    "cannot_start": say("The referee could not start. Reload the page; if that does not help, the browser is too old."),
    "went_wrong": say("That went wrong in the referee, through no fault of yours."),
}
