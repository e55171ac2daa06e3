matinee_module(dedicated USES host udp web PACKAGES libmicrohttpd)
