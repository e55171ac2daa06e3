matinee_module(booth USES audio studio PACKAGES cmocka)
