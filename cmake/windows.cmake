# A toolchain for 64-bit Windows, with Debian's MinGW-w64. PORT_PREFIX is where ports/ has installed the libraries.
# `./run windows` shows it in use.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# No DLL is shipped. The stack is as large as Linux gives.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES PORT_PREFIX)
# Otherwise pkg-config and find_library would find this machine's own libraries.
set(ENV{PKG_CONFIG_LIBDIR} ${PORT_PREFIX}/lib/pkgconfig)
set(CMAKE_FIND_ROOT_PATH ${PORT_PREFIX})
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
