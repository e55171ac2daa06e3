matinee_module(bot_tests USES bot support)
