matinee_module(bot USES local client_net)
matinee_program(matinee-bot main.c USES bot)
