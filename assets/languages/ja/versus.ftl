# Match setup, opponents, results and online play.
