# Debian's wslay has no pkg-config file.
if(NOT EMSCRIPTEN)
  find_library(WSLAY_LIBRARY NAMES wslay port_wslay REQUIRED)
endif()
matinee_module(web NATIVE USES host udp ${WSLAY_LIBRARY} PACKAGES libmicrohttpd nettle)
