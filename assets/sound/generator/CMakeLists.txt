matinee_module(sound_generator USES base m PACKAGES fluidsynth sndfile)
matinee_program(sound-generator main.c USES sound_generator)
# Only the build runs it, so it stays out of bin.
set_target_properties(sound-generator PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
