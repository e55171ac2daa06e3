# Lays out share/paper-matinee beside bin, where the programs look for what they load.
file(MAKE_DIRECTORY ${MATINEE_SHARE})
foreach(folder data art scripts)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${MATINEE_SHARE}/${folder} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${MATINEE_SHARE}/levels SYMBOLIC)

if(MATINEE_GAME)
  matinee_add_folders(fonts sound locale)
endif()
