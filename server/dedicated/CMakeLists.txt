matinee_module(dedicated USES host PACKAGES libmicrohttpd)
