add_subdirectory(home)
matinee_tests(USES home)
