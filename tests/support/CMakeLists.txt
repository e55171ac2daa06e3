matinee_module(support USES game PACKAGES cmocka)
