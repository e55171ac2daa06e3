matinee_module(host USES game lan)
