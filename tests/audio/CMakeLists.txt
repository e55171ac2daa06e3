add_subdirectory(fixture)
matinee_tests(USES audio_fixture)
set_tests_properties(audio/music PROPERTIES LABELS once)

# For tests/long/show-mix.
matinee_program(mix-check mix_check.c USES sound_generator)
set_target_properties(mix-check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)
