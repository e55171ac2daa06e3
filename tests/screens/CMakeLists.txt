add_library(gallery STATIC gallery.c gallery_main_menu.c gallery_room.c)
target_include_directories(gallery PUBLIC . PRIVATE ..)
matinee_link(gallery PUBLIC USES screens game)
matinee_strict(gallery)

add_subdirectory(drivers)
matinee_tests(USES drivers)

add_library(thread_logger MODULE thread_logger.c)
target_compile_definitions(thread_logger PRIVATE _GNU_SOURCE)
target_link_libraries(thread_logger PRIVATE ${CMAKE_DL_LIBS})
matinee_strict(thread_logger)

add_executable(slow_line slow_line.c)
matinee_link(slow_line PRIVATE USES harness)
matinee_strict(slow_line)
set_target_properties(slow_line PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)

foreach(name command_line one_window duel_window two_windows evening lobby keyboard window_size minimised hangup removed)
  add_test(NAME screens/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh ${CMAKE_BINARY_DIR}/bin)
  set_tests_properties(screens/${name} PROPERTIES TIMEOUT 400)
endforeach()
set_tests_properties(screens/evening screens/lobby PROPERTIES LABELS once)
set_tests_properties(screens/evening PROPERTIES TIMEOUT 900)

add_test(NAME screens/no_threads COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/no_threads_test.sh ${CMAKE_BINARY_DIR}/bin
         $<TARGET_FILE:thread_logger>)
set_tests_properties(screens/no_threads PROPERTIES TIMEOUT 400 LABELS once)
