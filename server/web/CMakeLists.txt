# Debian's wslay has no pkg-config file.
find_library(WSLAY_LIBRARY wslay REQUIRED)
matinee_module(web USES host udp ${WSLAY_LIBRARY} PACKAGES libmicrohttpd nettle)
