"""An answer's claims and citations, the passages behind them, and the rules that compare the two."""
