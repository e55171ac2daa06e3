matinee_module(local USES client_net udp HIDES host web)
