# The libraries that only Windows needs: those of a host, and cmocka for the tests of the system layer.

port_library(libenet enet FILES *.c INCLUDES include DEFINES HAS_SOCKLEN_T HEADERS include/enet/*.h HEADERS_IN enet
             LIBS -lws2_32 -lwinmm)

# The configuration that it ships is for Microsoft's compiler.
file(CONFIGURE OUTPUT ${generated}/microhttpd/MHD_config.h CONTENT [[
#define _MSC_VER 1900
#include "@SOURCES@/libmicrohttpd/w32/common/MHD_config.h"
#undef _MSC_VER
#undef MSVC
#undef _MHD_static_inline
#define _MHD_static_inline static inline
#define HAVE_UNISTD_H 1
#define HAVE_SYS_TIME_H 1
]])
set(files connection daemon internal memorypool mhd_compat mhd_itc mhd_mono_clock mhd_send mhd_sockets mhd_str
    mhd_threads reason_phrase response sysfdsetsize tsearch)
list(TRANSFORM files REPLACE "(.+)" "src/microhttpd/\\1.c")
port_library(libmicrohttpd libmicrohttpd FILES ${files} INCLUDES src/include ${generated}/microhttpd
             DEFINES BUILDING_MHD_LIB MHD_W32LIB NDEBUG HEADERS src/include/microhttpd.h LIBS -lws2_32)

set(PACKAGE_VERSION 1.1.1)
configure_file(${SOURCES}/wslay/lib/includes/wslay/wslayver.h.in ${generated}/wslay/wslayver.h)
port_library(wslay wslay FILES lib/*.c INCLUDES lib/includes ${generated} DEFINES HAVE_WINSOCK2_H
             HEADERS lib/includes/wslay/wslay.h ${generated}/wslay/wslayver.h HEADERS_IN wslay)

# Only SHA-1, for the WebSocket handshake.
port_library(nettle nettle FILES sha1.c sha1-compress.c write-be32.c HEADERS sha1.h nettle-types.h HEADERS_IN nettle)

file(STRINGS ${SOURCES}/miniupnpc/VERSION MINIUPNPC_VERSION)
configure_file(${SOURCES}/miniupnpc/miniupnpcstrings.h.cmake ${generated}/miniupnpcstrings.h)
set(files addr_is_reserved connecthostport igd_desc_parse minisoap minissdpc miniupnpc miniwget minixml
    portlistingparse receivedata upnpcommands upnpdev upnpreplyparse)
list(TRANSFORM files REPLACE "(.+)" "src/\\1.c")
port_library(miniupnpc miniupnpc FILES ${files} INCLUDES include ${generated}
             DEFINES MINIUPNP_STATICLIB MINIUPNPC_SET_SOCKET_TIMEOUT MINIUPNPC_GET_SRC_ADDR
             HEADERS include/*.h HEADERS_IN miniupnpc CFLAGS -DMINIUPNP_STATICLIB LIBS -lws2_32 -liphlpapi)

port_library(cmocka cmocka FILES src/cmocka.c INCLUDES include DEFINES HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_MALLOC_H
             HEADERS include/cmocka.h)
