matinee_module(harness USES host web local bot support)
