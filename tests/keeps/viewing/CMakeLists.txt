matinee_tests(USES home screens)
target_include_directories(viewing_screens_test PRIVATE ${PROJECT_SOURCE_DIR}/tests/screens)
