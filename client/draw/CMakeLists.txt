matinee_module(draw USES sim m PACKAGES sdl2 SDL2_image SDL2_ttf expat)
# Of client/play it needs frame.h alone, so pictures can be made without linking the network.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/include/draw/play)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/client/play/frame.h ${CMAKE_BINARY_DIR}/include/draw/play/frame.h SYMBOLIC)
