matinee_tests(USES dedicated lan router harness support)
add_dependencies(server_server_test matinee-server matinee-bot)
target_link_options(server_recording_test PRIVATE
                    LINKER:--wrap=disk_file_create,--wrap=disk_file_write,--wrap=disk_file_close)

# For tests/long/lan-and-router, which runs it in network namespaces.
matinee_program(ops_neighbour neighbour.c USES router)
set_target_properties(ops_neighbour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)
