matinee_module(audio USES client_net m PACKAGES sdl2 SDL2_mixer)
add_dependencies(audio sound)
