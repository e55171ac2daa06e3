matinee_module(play USES replay m)
