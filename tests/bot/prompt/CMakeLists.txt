matinee_module(prompt USES bot support)
