matinee_module(sheet USES draw bot)
matinee_program(matinee-sheet main.c USES sheet)
