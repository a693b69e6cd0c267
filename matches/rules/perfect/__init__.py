"""Part 2, solved, for rounds of 2, 2 and 4 cards.

The method is the one that Glenn Rhoads and Laurent Bartholdi used for Goofspiel in "Computer Solution to the Game of
Pure Strategy" (2012): work back from the end, solving each round as a linear program.

1. Only the order of the unspent tiles matters. So a position is who holds each of them from the lowest up, the cards
   left, and the points. The opponent's view of it is its mirror, which halves the work.
2. For each set of cards that could come next, every bid against every bid makes a matrix of the positions that follow.
   A linear program gives that game's value, and the position's value is the mean over the sets.
3. 18-18 brings back tiles that a later position has forgotten. So the tiebreak is solved first. Rounds 3 and 2 are then
   solved on a grid of 33 worths of 18-18, and read between its points. Round 1 uses its split's own worth.
4. Only values are kept, in 16 bits, so odds are a look-up. To bid or to analyze, one round's matrix is solved anew.

`make odds-table` makes the table again. The grid is the only error worth naming: against a grid of 97, no split's value
differs by more than 0.0005, and later positions by up to 0.002 after round 1 and 0.005 after round 2.
`python -m benchmarks.best_reply` measures what someone who knew every mix of the perfect house could gain.

`outcomes`, `games` and what imports them need NumPy. The rest must not.
"""
