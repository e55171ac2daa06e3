matinee_module(draw USES play m PACKAGES sdl2 SDL2_image SDL2_ttf expat)
matinee_program(matinee-picture picture/main.c USES draw)
