add_library(gallery STATIC gallery.c gallery_playbill.c)
target_include_directories(gallery PUBLIC .)
matinee_link(gallery PUBLIC USES screens game)
matinee_strict(gallery)

add_library(playbill_driver STATIC playbill_driver.c)
matinee_link(playbill_driver PUBLIC USES screens support PACKAGES cmocka)
matinee_strict(playbill_driver)

matinee_tests(USES gallery playbill_driver support)

foreach(name command_line one_window two_windows lobby)
  add_test(NAME screens/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh ${CMAKE_BINARY_DIR}/bin)
  set_tests_properties(screens/${name} PROPERTIES TIMEOUT 400)
endforeach()
set_tests_properties(screens/lobby PROPERTIES LABELS once)
