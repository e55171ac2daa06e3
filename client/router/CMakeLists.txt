matinee_module(router USES net)
