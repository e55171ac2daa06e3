matinee_tests(USES gallery support)
