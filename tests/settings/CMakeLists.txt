matinee_tests(USES drivers)
