# Compiles each CODE.po into share/paper-matinee/locale.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS *.po)
set(catalogues)
foreach(translation ${translations})
  get_filename_component(code ${translation} NAME_WE)
  set(folder ${MATINEE_SHARE}/locale/${code}/LC_MESSAGES)
  add_custom_command(OUTPUT ${folder}/paper-matinee.mo DEPENDS ${translation}
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
                     COMMAND ${MSGFMT} --check --endianness=little --no-hash -o ${folder}/paper-matinee.mo ${translation}
                     VERBATIM)
  list(APPEND catalogues ${folder}/paper-matinee.mo)
endforeach()
add_custom_target(catalogues ALL DEPENDS ${catalogues})

# `cmake --build build --target pot` gathers every string that a player reads into build/paper-matinee.pot.
add_custom_target(pot COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/extract ${CMAKE_BINARY_DIR}/paper-matinee.pot VERBATIM)
