matinee_module(sheet USES gallery bot)
matinee_program(matinee-sheet main.c USES sheet)
