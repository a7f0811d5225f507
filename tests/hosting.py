"""A plain static host on loopback, with the pocket site in a subfolder."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

SITE = Path(__file__).parent.parent / "site"


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        self.site = Path(shutil.copytree(SITE, folder / "our/games"))
        self.cut_short, self.asked = "", []  # the name of a file that ends too soon; every path
        self.held_up, self.goes_on = "", Event()  # the name of a file that waits; what it waits for
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/our/games/"
        Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        pass  # a browser that has gone


class Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        del self.headers["If-Modified-Since"]  # a test changes files within a second
        self.server.asked.append(self.path)
        return super().send_head()

    def copyfile(self, source, output):
        if Path(self.path).name == self.server.held_up:
            self.server.goes_on.wait()
        output.write(source.read(100 if Path(self.path).name == self.server.cut_short else -1))

    def log_message(self, *_):
        pass
