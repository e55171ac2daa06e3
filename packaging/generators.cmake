# Read by CPack once for each kind of package.
if(CPACK_GENERATOR STREQUAL TGZ)
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
  return()
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The games section would want the programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME paper-matinee)
set(CPACK_DEBIAN_GAME_DESCRIPTION "Tansy, a walk-on with one line, crosses a cardboard theatre to end the show.
A friend can join as the Understudy, who steps into her foes.
This is the game, with its stage editor. It can host a friend by itself.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME paper-matinee-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "This is the dedicated server, and the bot that plays without a screen.
Neither needs a display.")
# Beside the game, the server reads the game's stages.
set(CPACK_DEBIAN_SERVER_PACKAGE_BREAKS
    "paper-matinee (<< ${CPACK_PACKAGE_VERSION}), paper-matinee (>> ${CPACK_PACKAGE_VERSION})")
