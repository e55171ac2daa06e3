matinee_module(local USES play HIDES host)
