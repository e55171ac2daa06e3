matinee_module(settings USES input net m)
