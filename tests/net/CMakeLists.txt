add_subdirectory(harness)
matinee_tests(USES harness support)
add_dependencies(net_sockets_test matinee-server matinee-bot)

# Debian's own Python, since another one on the PATH would not have its packages.
add_test(NAME net/noise COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/noise_test.py ${CMAKE_BINARY_DIR}/bin)
set_tests_properties(net/noise PROPERTIES TIMEOUT 400)
matinee_test_home(net/noise)
