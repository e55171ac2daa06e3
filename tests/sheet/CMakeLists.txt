matinee_module(sheet USES gallery bot editor)
matinee_program(matinee-sheet main.c USES sheet)

# The screens have tests of their own; this loads and draws every rig.
add_test(NAME sheet/animations COMMAND matinee-sheet --only animations --zoom 25 --out ${CMAKE_CURRENT_BINARY_DIR}/out)
