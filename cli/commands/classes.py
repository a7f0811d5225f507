"""`classes`, for whoever runs the server."""

from contextlib import closing

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.screen import Screen
from ruleskit.cli.views.report import show
from ruleskit.referee.report import Advice, Grid, Line, Report
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.text.messages import Setting, clipped, say
from ruleskit.web.classes.stored import Class, day_of, likeness
from ruleskit.web.storage import FILE, Failure, Storage, data_folder

_UNTIL_A_SERVER_HAS_RUN = "http://127.0.0.1:8000"


def run(screen: Screen, data: str | None, new_key: str | None) -> int:
    folder = data_folder(data)
    if not (folder / FILE).is_file():
        problem = say("there is no {file}; give the folder that the server names when it starts", file=folder / FILE)
        raise refuse(problem, about=Setting("data"))
    with closing(Storage(folder, beside_a_server=True)) as storage:
        try:
            classes, url = Class.every(storage.db), storage.url() or _UNTIL_A_SERVER_HAS_RUN
            if new_key is None:
                _list(screen, [_listed(each, url) for each in classes])
            else:
                _give_a_new_key(screen, _named(classes, new_key), url)
        except Failure as failure:
            raise storage.refusal(failure) from None
    return ANSWERED


def _listed(class_: Class, url: str) -> Json:
    return {
        "class": class_.id,
        "name": class_.name,
        "url": f"{url}/c/{class_.id}",
        "sets": len(class_.sets()),
        "pupils": len(class_.pupils()),
        "used": str(day_of(class_.used)),
    }


def _list(screen: Screen, classes: list[Json]) -> None:
    if screen.wants_json:
        screen.json({"classes": classes})
    elif classes:
        rows = [[each[key] for key in ("class", "name", "sets", "pupils", "used")] for each in classes]
        grid = Grid([say("Class"), say("Name"), say("Sets"), say("Pupils"), say("Last used")], rows, numbers=(2, 3))
        advice = Advice(say("For a teacher who has lost the private link, add {option}.", option="--new-key CLASS"))
        show(screen, Report([[grid], [advice]]))
    else:
        show(screen, Report([[Line(say("There are no classes."))]]))


def _named(classes: list[Class], typed: str) -> Class:
    """Finds a class by its id, by a link that holds that, or by its name."""
    found = [each for each in classes if each.id in typed]
    found = found or [each for each in classes if each.name and likeness(each.name) == likeness(typed)]
    if len(found) > 1:
        raise refuse(say("several classes have that name; give its id from the list"), about=Setting("new-key"))
    if not found:
        raise refuse(say('there is no class "{text}"', text=clipped(typed)), about=Setting("new-key"))
    return found[0]


def _give_a_new_key(screen: Screen, class_: Class, url: str) -> None:
    key = class_.new_key()
    link = f"{url}/c/{class_.id}/results#key={key}"
    if screen.wants_json:
        screen.json({"class": class_.id, "name": class_.name, "key": key, "url": link})
    else:
        screen.write(link + "\n")  # on one line, so that it can be copied
        screen.note(say("Give this link to the teacher alone. The old one no longer works; the children's link does."))
