matinee_module(game USES sim replay)
