add_subdirectory(fixture)
matinee_tests(USES editor_fixture)
target_link_options(editor_screen_test PRIVATE -Wl,--wrap=prover_create)

add_test(NAME editor/window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh ${CMAKE_BINARY_DIR}/bin)
set_tests_properties(editor/window PROPERTIES TIMEOUT 400 LABELS once)

add_test(NAME editor/layouts COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layouts_test.sh ${CMAKE_BINARY_DIR}/bin)
set_tests_properties(editor/layouts PROPERTIES TIMEOUT 400 LABELS once)

add_test(NAME editor/hosting COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hosting_test.sh ${CMAKE_BINARY_DIR}/bin)
set_tests_properties(editor/hosting PROPERTIES TIMEOUT 400 LABELS once)
