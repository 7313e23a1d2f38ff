"""After a score: payoff, heat, entanglements, and then each scoundrel's activities."""
