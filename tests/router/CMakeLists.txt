matinee_tests(USES router support)

# For tests/long/lan-and-router, which runs it in network namespaces.
if(TARGET upnp)
  matinee_program(lan_probe lan_probe.c USES upnp)
  set_target_properties(lan_probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)
endif()
