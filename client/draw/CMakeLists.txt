matinee_module(draw USES base m PACKAGES sdl2 SDL2_image SDL2_ttf expat)
