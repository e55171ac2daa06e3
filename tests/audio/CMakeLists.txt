add_subdirectory(booth)
matinee_tests(USES booth)
set_tests_properties(audio/score PROPERTIES LABELS once)

# For tests/long/show-mix.
matinee_program(mix-check mix_check.c USES studio)
set_target_properties(mix-check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)
