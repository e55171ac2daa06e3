matinee_tests(USES sheet support)
set_tests_properties(languages/fit PROPERTIES LABELS once)

add_test(NAME languages/catalogues COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/catalogues_test.sh ${CMAKE_BINARY_DIR}/bin)
