matinee_module(sim USES data)
