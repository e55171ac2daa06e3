matinee_module(local USES play Threads::Threads HIDES host)
