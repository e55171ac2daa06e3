add_subdirectory(harness)
matinee_tests(USES harness support)
add_dependencies(net_sockets_test matinee-server matinee-bot)
