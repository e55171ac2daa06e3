add_subdirectory(prompt)
matinee_tests(USES prompt harness)
add_dependencies(bot_program_test matinee-bot matinee-server)
