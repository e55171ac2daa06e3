matinee_module(keeps USES play)
