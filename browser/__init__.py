"""Everything that runs in a browser: each page's template, scripts and styles, in a folder for its feature."""
