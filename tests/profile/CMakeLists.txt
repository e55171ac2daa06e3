add_subdirectory(home)
matinee_tests(USES home)
set_tests_properties(profile/shows PROPERTIES LABELS once)
