matinee_tests(USES dedicated lan harness support)
add_dependencies(server_server_test matinee-server matinee-bot)
target_link_options(server_recording_test PRIVATE
                    LINKER:--wrap=disk_file_create,--wrap=disk_file_write,--wrap=disk_file_close)
