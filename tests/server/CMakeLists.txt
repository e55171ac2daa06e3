matinee_tests(USES dedicated lan harness support)
add_dependencies(server_server_test matinee-server matinee-bot)
target_link_options(server_recording_test PRIVATE
                    LINKER:--wrap=disk_file_create,--wrap=disk_file_write,--wrap=disk_file_close)

foreach(name operator agones web)
  add_test(NAME server/${name}
           COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py ${CMAKE_BINARY_DIR}/bin)
  set_tests_properties(server/${name} PROPERTIES TIMEOUT 400)
  matinee_test_home(server/${name})
endforeach()
