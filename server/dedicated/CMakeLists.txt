matinee_module(dedicated USES host udp PACKAGES libmicrohttpd)
