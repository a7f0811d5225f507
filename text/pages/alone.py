"""The words of learning, practising and sprinting alone."""

from ruleskit.text.messages import say

WORDS = {
    "learn": say("Learn"),
    "loading": say("Loading…"),
    "play_a_bot": say("Play the gentlest bot"),
    "player": say("Player"),
    "practise": say("Practise"),
    "tally": say("{right} of {total} right"),
    "level": say("Level {n}"),
    "level_up": say("You have gone up: {name}!"),
    "making": say("Making a puzzle…"),
    "try_again": say("Try again"),
    "all_kinds": say("Every kind"),
    "which_kind": say("Which kind of puzzle?"),
    "missed_again": say("Try the missed ones again ({n})"),
    "missed_short": say("Missed ({n})"),
    "missed_before": say("You missed this one before."),
    "forget": say("Forget my progress"),
    "forget_sure": say("Forget your progress, and start from the first level?"),
    "sprint": say("Sprint"),
    "sprint_note": say("Catch as many amoebas as you can in one minute. A wrong tap costs 5 seconds."),
    "caught": say("Caught: {n}"),
    "penalty": say("−{n} s"),
    "sprint_over": say("Time is up. You caught {n}."),
    "new_best": say("You caught {n}: your best yet!"),
    "sprint_cut": say("You left the sprint, so it does not count."),
    "best": say("Your best with these cards: {n}"),
    "your_misses": say("The misses of your last sprint"),
    "by_day": say("Your pace, day by day"),
    "by_path": say("Your pace, by kind of path"),
    "path_walk": say("Plain"),
    "path_vent": say("Vents"),
    "path_room": say("Rooms"),
    "path_both": say("Both"),
    "vent_costs": say("Vents cost you {n} s each."),
    "room_costs": say("Rooms cost you {n} s each."),
    "vent_is_free": say("Vents do not slow you down."),
    "room_is_free": say("Rooms do not slow you down."),
    "pace_note": say(
        "Shorter is better. Days are compared on paths of the same length and kind. The rest is from your last {n} "
        "sprints."
    ),
    "pace_later": say("After a few more sprints, your pace will be shown here."),
    "sprints_stay": say(
        "Your sprints stay in this browser. Save them to a file, to keep them or open them on another device."
    ),
    "sprints_opened": say("The file's sprints have been added."),
    "not_sprints": say("That file holds no saved sprints. Nothing was changed."),
    "later_file": say("That file is from a later ruleskit. Nothing was changed."),
}
