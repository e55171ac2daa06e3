# A toolchain for the browser, with Debian's Emscripten. PORT_PREFIX is where ports/ has installed the libraries.
# `./run web build` shows it in use.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES PORT_PREFIX)
# Otherwise pkg-config would find this machine's own libraries.
set(ENV{PKG_CONFIG_LIBDIR} ${PORT_PREFIX}/lib/pkgconfig)
# Newer versions of Emscripten overwrite that, with folders of their own.
set(ENV{PKG_CONFIG_PATH} ${PORT_PREFIX}/lib/pkgconfig)
list(APPEND CMAKE_FIND_ROOT_PATH ${PORT_PREFIX})
