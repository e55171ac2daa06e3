matinee_module(replay USES net PACKAGES libzstd)
