matinee_module(harness USES host local bot support)
