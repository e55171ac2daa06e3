matinee_tests(USES draw support)
