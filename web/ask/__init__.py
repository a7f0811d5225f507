"""What stores nothing: questions for the referee, boxes, and practice alone. The pocket site runs this too."""
