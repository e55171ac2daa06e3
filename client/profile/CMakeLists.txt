matinee_module(profile USES client_net)
