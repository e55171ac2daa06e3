matinee_tests(USES sheet support)

add_test(NAME languages/catalogues COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/catalogues_test.sh ${CMAKE_BINARY_DIR}/bin)
