"""What a caller sees. Each shape lists what is visible, and nothing else leaves the server."""
