"""For each game, a module whose `orders_for(view, standing)` gives the orders that a stand-in leaves."""
