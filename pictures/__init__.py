"""Our own art. A picture is plain shapes, which SVG, PNG, PDF and HTML each draw in their own way."""
