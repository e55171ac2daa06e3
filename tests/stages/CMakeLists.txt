matinee_tests(USES support bot)
