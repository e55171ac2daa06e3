# `cmake --build build --target pot` gathers every string that a player reads into build/paper-matinee.pot.
add_custom_target(pot COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/extract ${CMAKE_BINARY_DIR}/paper-matinee.pot VERBATIM)
