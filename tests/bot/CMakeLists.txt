add_subdirectory(prompt)
matinee_tests(USES prompt harness)
add_dependencies(bot_program_test matinee-bot matinee-server)
set_tests_properties(bot/spoiler bot/prover PROPERTIES LABELS once)
