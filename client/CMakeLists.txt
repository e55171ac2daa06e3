matinee_program(matinee main.c USES screens editor)
