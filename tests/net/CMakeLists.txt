add_subdirectory(harness)
matinee_tests(USES harness support)
