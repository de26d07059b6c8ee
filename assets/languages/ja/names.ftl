# The names of styles, modes, openers, actions and losses.
