# What `cmake --install` and CPack lay out. The components are `game` and `server`.
# The programs find their files from their own place, so the folders under the prefix are fixed.
set(MATINEE_MAINTAINER "The Paper Matinee project <packages@paper-matinee.example>" CACHE STRING
    "Who answers for the .deb packages")

function(matinee_install_programs component)
  install(TARGETS ${ARGN} DESTINATION bin COMPONENT ${component})
  foreach(program ${ARGN})
    install(CODE "matinee_install_manual(\"$<TARGET_FILE:${program}>\")" COMPONENT ${component})
  endforeach()
endfunction()

# Folders and files of the build's share/paper-matinee, with its links followed.
function(matinee_install_shipped component destination)
  cmake_parse_arguments(ARG "" "" "FOLDERS;OPTIONS" ${ARGN})
  install(CODE "matinee_install_folders(${destination} ${ARG_FOLDERS})" COMPONENT ${component} ${ARG_OPTIONS})
endfunction()

configure_file(steps.cmake.in steps.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/steps.cmake ALL_COMPONENTS)

matinee_install_programs(server matinee-server matinee-bot)
install(CODE "matinee_install_papers(paper-matinee-server)" COMPONENT server)
install(FILES ${PROJECT_SOURCE_DIR}/docs/hosting.md ${PROJECT_SOURCE_DIR}/docs/web-hosting.md
        ${PROJECT_SOURCE_DIR}/docs/protocol.md ${PROJECT_SOURCE_DIR}/docs/changes.md
        DESTINATION share/doc/paper-matinee-server COMPONENT server)
file(GLOB units ${PROJECT_SOURCE_DIR}/deploy/*.service)
file(GLOB examples ${PROJECT_SOURCE_DIR}/deploy/*.ini ${PROJECT_SOURCE_DIR}/deploy/*.conf)
install(FILES ${examples} ${units} DESTINATION share/doc/paper-matinee-server/examples COMPONENT server)

if(MATINEE_GAME)
  # Only a server that is installed by itself needs a copy of its own.
  matinee_install_shipped(server paper-matinee-server FOLDERS data levels web OPTIONS EXCLUDE_FROM_ALL)
  matinee_install_programs(game matinee matinee-picture)
  matinee_install_shipped(game paper-matinee FOLDERS *)
  install(CODE "matinee_install_papers(paper-matinee FONTS)" COMPONENT game)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
          DESTINATION share/doc/paper-matinee COMPONENT game)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/paper-matinee COMPONENT game)
  install(FILES paper-matinee.desktop DESTINATION share/applications COMPONENT game)
  install(FILES paper-matinee.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT game)
  install(FILES games.papermatinee.PaperMatinee.metainfo.xml DESTINATION share/metainfo COMPONENT game)
  set(CPACK_COMPONENTS_ALL game server)
else()
  matinee_install_shipped(server paper-matinee-server FOLDERS data levels web)
  set(CPACK_COMPONENTS_ALL server)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${CMAKE_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT ${MATINEE_MAINTAINER})
set(CPACK_PACKAGE_FILE_NAME paper-matinee-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "toy-theatre side-scroller for one or two players")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/generators.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
