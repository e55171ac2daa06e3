matinee_module(audio USES play m PACKAGES sdl2 SDL2_mixer)
add_dependencies(audio sound)
