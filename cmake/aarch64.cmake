# A toolchain for 64-bit ARM, with Debian's cross compiler. ARM_ROOT names a folder in which the arm64 packages
# of the libraries are unpacked; leave it out if they are installed. tests/long/arm shows it in use.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ARM_ROOT)

set(ENV{PKG_CONFIG_LIBDIR} ${ARM_ROOT}/usr/lib/aarch64-linux-gnu/pkgconfig:${ARM_ROOT}/usr/share/pkgconfig)
if(ARM_ROOT)
  set(CMAKE_SYSROOT ${ARM_ROOT})
  set(ENV{PKG_CONFIG_SYSROOT_DIR} ${ARM_ROOT})
endif()
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${ARM_ROOT}/)
