matinee_module(client_net PREFIX client/net USES replay m)
