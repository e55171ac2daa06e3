matinee_tests(USES support local)
