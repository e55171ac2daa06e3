add_subdirectory(editor_tests)
matinee_tests(USES editor_tests)

add_test(NAME editor/window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh ${CMAKE_BINARY_DIR}/bin)
set_tests_properties(editor/window PROPERTIES TIMEOUT 400 LABELS once)
