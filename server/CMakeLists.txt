matinee_program(matinee-server main.c USES dedicated)
