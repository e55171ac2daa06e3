add_subdirectory(bot_tests)
matinee_tests(USES bot_tests harness)
add_dependencies(bot_program_test matinee-bot matinee-server)
set_tests_properties(bot/griefer bot/large_stage bot/prover PROPERTIES LABELS once)
