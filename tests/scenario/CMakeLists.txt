matinee_tests(USES support)
