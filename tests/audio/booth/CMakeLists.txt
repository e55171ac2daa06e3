matinee_module(booth USES audio studio support)
