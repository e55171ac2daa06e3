matinee_module(input USES sim PACKAGES sdl2)
