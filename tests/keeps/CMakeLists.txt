add_subdirectory(home)
matinee_tests(USES home)
set_tests_properties(keeps/shows PROPERTIES LABELS once)
