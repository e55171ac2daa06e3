matinee_tests(USES draw)
