matinee_module(office USES host PACKAGES libmicrohttpd)
