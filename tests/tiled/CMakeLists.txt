add_library(tiled_fixture STATIC variants.c tiled_fixture.c)
matinee_link(tiled_fixture PUBLIC USES support)
matinee_strict(tiled_fixture)
target_compile_definitions(tiled_fixture PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
matinee_tests(USES tiled_fixture profile)
add_test(NAME tiled/stage_folder
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stage_folder_test.sh ${CMAKE_BINARY_DIR}/bin ${PROJECT_SOURCE_DIR}/levels)
set_tests_properties(tiled/stage_folder PROPERTIES TIMEOUT 120)
set_tests_properties(tiled/real_tiled PROPERTIES LABELS once)

# `tiled-project levels` writes the shipped Tiled project anew.
matinee_program(tiled-project project.c USES content)
set_target_properties(tiled-project PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)
add_test(NAME tiled/project
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/project_test.sh $<TARGET_FILE:tiled-project> ${PROJECT_SOURCE_DIR}/levels)
set_tests_properties(tiled/project PROPERTIES ENVIRONMENT PAPER_MATINEE_SHARE=${CMAKE_BINARY_DIR}/share/paper-matinee)
