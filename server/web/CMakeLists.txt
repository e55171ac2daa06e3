# Debian's wslay has no pkg-config file.
if(NOT EMSCRIPTEN)
  find_library(WSLAY_LIBRARY wslay REQUIRED)
endif()
matinee_module(web NATIVE USES host udp ${WSLAY_LIBRARY} PACKAGES libmicrohttpd nettle)
