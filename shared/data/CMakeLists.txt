matinee_module(data USES base)
