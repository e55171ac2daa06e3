matinee_tests(USES support)

add_test(NAME scenario/compilers
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compilers_test.sh ${PROJECT_SOURCE_DIR} ${CMAKE_BINARY_DIR} clang:Debug)
set_tests_properties(scenario/compilers PROPERTIES LABELS once TIMEOUT 600 COST 100)
