matinee_module(udp NATIVE USES net PACKAGES libenet)
