matinee_module(studio USES base m PACKAGES fluidsynth sndfile)
matinee_program(sound-studio main.c USES studio)
# Only the build runs it, so it stays out of bin.
set_target_properties(sound-studio PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
