# The target `packages` lays out bin, share and the papers in MATINEE_LAYOUT, and makes a zip and an installer of them.
set(MATINEE_LAYOUT ${CMAKE_BINARY_DIR}/layout CACHE PATH "Where to lay out what is installed")
set(MATINEE_PACKAGES ${CMAKE_BINARY_DIR}/packages CACHE PATH "Where to put the zip and the installer")
set(MATINEE_WEB "" CACHE PATH "The browser client, as `./run web build` leaves it")

add_custom_target(packages VERBATIM
                  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pack ${PROJECT_VERSION} ${CMAKE_BINARY_DIR} "${MATINEE_WEB}"
                          ${PORT_PREFIX}/licences ${MATINEE_LAYOUT} ${MATINEE_PACKAGES})
add_dependencies(packages programs catalogues)
