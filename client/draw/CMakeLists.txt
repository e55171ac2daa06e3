matinee_module(draw USES client_net m PACKAGES sdl2 SDL2_image SDL2_ttf expat fontconfig)
matinee_program(matinee-picture picture/main.c USES draw)
