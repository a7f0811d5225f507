"""The words of a class's pages."""

from ruleskit.text.messages import Message, say, say_n

PLAIN_HTTP = say(
    "This server speaks plain HTTP. Anyone who listens on this network can read names, and take the key of a seat "
    "or of a teacher's private link."
)


def forgets(days: int) -> Message:
    return say_n(
        "This server deletes a class or a table that nobody has used for {n} day.",
        "This server deletes a class or a table that nobody has used for {n} days.",
        n=days,
    )


WORDS = {
    "teach": say("For teachers: set puzzles for a class"),
    "teach_note": say(
        "You get a link for the children, the set as a sheet to print, and a private link to their results."
    ),
    "class_name": say("The class's name"),
    "set_name": say("The set's name, if you like"),
    "from_kinds": say("Puzzles"),
    "from_lesson": say("A lesson"),
    "from_theme": say("A theme"),
    "from_file": say("My file"),
    "set_from": say("What is the set made of?"),
    "file_note": say("A file of puzzles that ruleskit made, or that you wrote."),
    "no_file": say("Choose a file."),
    "kinds": say("Kinds of puzzle"),
    "no_kind": say("Choose at least one kind."),
    "from_level": say("From level"),
    "to_level": say("To level"),
    "how_many": say("How many"),
    "make_class": say("Make the class"),
    "making_set": say("Making the puzzles…"),
    "add_set": say("Add a set"),
    "your_classes": say("Your classes"),
    "class_of": say("Class of {date}"),
    "welcome": say("Your teacher has set you some puzzles."),
    "first_name": say("Your first name"),
    "first_counts": say("Your first try at each puzzle counts, and your teacher sees it."),
    "look_for_more": say("Look for more puzzles"),
    "who_is_it": say("Who is solving?"),
    "someone_new": say("Someone else"),
    "your_code": say("{name}, your code is {code}. With it you can go on, on any device."),
    "have_code": say("I have a code"),
    "code": say("Code"),
    "go_on": say("Go on"),
    "which_set": say("Which set?"),
    "other_set": say("Choose another set"),
    "to_do": say("To do: {n}"),
    "in_set": say("{set}: {number} of {total}"),
    "first_was_right": say("Your first try is the one that counts, and it was right."),
    "first_was_wrong": say("Your first try is the one that counts, and it was not right."),
    "results": say("Results"),
    "for_children": say("The children's link"),
    "private": say("Your private link"),
    "private_note": say(
        "Bookmark this page, or send yourself this link: a browser may forget your classes within a week. "
        "Whoever has it sees the results."
    ),
    "no_key": say("This page needs the teacher's private link."),
    "no_pupils": say("Nobody has joined yet."),
    "out_of": say("{n} of {total}"),
    "deleted": say("You are no longer in this class. You can join again."),
    "pupil": say("Name"),
    "rights": say("Right"),
    "mistakes": say("The commonest mistakes"),
    "no_mistakes": say("There are none yet."),
    "mistake_count": say("{mistake}: {n}"),
    "making_file": say("Making the file…"),
    "sets": say("Sets"),
    "set_of": say("{name}. Puzzles: {count}"),
    "delete_set_sure": say("Delete the set {name} and the answers to it, for good?"),
    "rename": say("Rename the class"),
    "kept_until": say("Unless it is used again, this class is kept until {date}."),
    "sheet": say("The sheet"),
    "key": say("Its answers"),
    "save_results": say("Save the results of every set"),
    "xlsx": say("For Excel"),
    "csv": say("As CSV"),
    "file_ready": say("The file is ready. If it has not been saved, tap here."),
    "times": say("{name} ({n} times)"),
    "delete_pupil": say("Delete {name}"),
    "delete_pupil_sure": say("Delete {name} and their answers, for good?"),
    "delete_class": say("Delete the class"),
    "delete_class_sure": say("Delete this class and all of its answers, for good?"),
    "delete": say("Delete"),
}
