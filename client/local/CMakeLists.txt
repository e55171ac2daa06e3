matinee_module(local USES client_net HIDES host)
