matinee_module(udp USES net PACKAGES libenet)
