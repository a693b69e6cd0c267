"""Who plays whom, and who leads. An entrant is a number here."""
