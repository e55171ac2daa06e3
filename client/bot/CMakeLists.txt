matinee_module(bot USES local play)
matinee_program(matinee-bot main.c USES bot)
