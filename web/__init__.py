"""The web app: routes, sockets, storage and pages."""
