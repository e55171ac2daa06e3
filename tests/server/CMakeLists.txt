matinee_tests(USES dedicated lan router harness support)
add_dependencies(server_server_test matinee-server matinee-bot)

# For tests/long/lan-and-router, which runs it in network namespaces.
matinee_program(ops_neighbour neighbour.c USES router)
set_target_properties(ops_neighbour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)
