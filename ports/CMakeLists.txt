# The libraries that the game uses, for systems that Debian has no binary packages for: the browser and Windows.
# It builds Debian's source packages, which ports/fetch-sources has unpacked in SOURCES, as static libraries, and
# installs them with their pkg-config files and their terms. The game's own build then finds them as it does any other.
#
# Their own builds are not used. Those probe the system with hundreds of test programs, which takes many minutes
# under Emscripten, and several need autotools.
cmake_minimum_required(VERSION 3.20)
project(paper-matinee-libraries LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "The folder that ports/fetch-sources filled")
set(generated ${CMAKE_BINARY_DIR}/generated)
set(sdl_headers ${SOURCES}/libsdl2/include)
add_compile_options(-O2 -w)
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)

# `name` is what pkg-config calls it, and `package` is its source package. FILES, INCLUDES and HEADERS may have
# wildcards, and start from that package's folder. CFLAGS and LIBS are for its users.
function(port_library name package)
  cmake_parse_arguments(ARG "" "EXCEPT;HEADERS_IN" "FILES;INCLUDES;DEFINES;HEADERS;CFLAGS;LIBS" ${ARGN})
  set(folder ${SOURCES}/${package})
  foreach(list FILES INCLUDES HEADERS)
    set(patterns)
    foreach(pattern ${ARG_${list}})
      cmake_path(ABSOLUTE_PATH pattern BASE_DIRECTORY ${folder})
      list(APPEND patterns ${pattern})
    endforeach()
    set(${list})
    if(patterns)
      file(GLOB ${list} ${patterns})
    endif()
  endforeach()
  if(ARG_EXCEPT)
    list(FILTER FILES EXCLUDE REGEX ${ARG_EXCEPT})
  endif()
  add_library(${name} STATIC ${FILES})
  # Emscripten would take -lsdl2 or -lzlib for one of its own ports, which it downloads.
  set_target_properties(${name} PROPERTIES OUTPUT_NAME port_${name})
  target_include_directories(${name} PRIVATE ${INCLUDES})
  target_compile_definitions(${name} PRIVATE ${ARG_DEFINES})

  file(STRINGS ${folder}/debian/changelog version LIMIT_COUNT 1)
  string(REGEX REPLACE "^.*\\((.*)\\).*$" "\\1" version "${version}")
  list(JOIN ARG_CFLAGS " " cflags)
  list(JOIN ARG_LIBS " " libs)
  file(CONFIGURE OUTPUT ${generated}/${name}.pc @ONLY CONTENT [[
prefix=${pcfiledir}/../..
Name: @name@
Description: Built from Debian's source package @package@
Version: @version@
Cflags: -I${prefix}/include -I${prefix}/include/SDL2 @cflags@
Libs: -L${prefix}/lib -lport_@name@ @libs@
]])
  install(TARGETS ${name} DESTINATION lib)
  install(FILES ${generated}/${name}.pc DESTINATION lib/pkgconfig)
  install(FILES ${HEADERS} DESTINATION include/${ARG_HEADERS_IN})
  install(FILES ${folder}/debian/copyright DESTINATION licences RENAME ${package}_${version}.txt)
endfunction()

# ---- SDL, with the configuration headers that it ships for each system

set(folders . atomic audio audio/dummy audio/disk cpuinfo dynapi events file haptic hidapi joystick libm locale misc
    power render render/* sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb)
if(WIN32)
  list(APPEND folders */windows audio/directsound audio/wasapi audio/winmm joystick/hidapi joystick/virtual)
  set(more FILES src/thread/generic/SDL_syscond.c
           LIBS -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid -lsetupapi -lgdi32 -ldinput8)
  # MinGW-w64 10 has no windows.gaming.input.h, which SDL expects of a Windows 10 SDK.
  file(GLOB joysticks ${SOURCES}/libsdl2/src/joystick/*.c ${SOURCES}/libsdl2/src/joystick/windows/*.c)
  set_source_files_properties(${joysticks} PROPERTIES COMPILE_DEFINITIONS "_INC_WINSDKVER;_WIN32_MAXVER=0x0603")
else()
  list(APPEND folders */emscripten haptic/dummy loadso/dummy thread/generic timer/unix)
  # A page has no shared libraries, and Emscripten's dlopen aborts where it should fail.
  set(more DEFINES SDL_LOADSO_DUMMY=1)
endif()
list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
port_library(sdl2 libsdl2 FILES ${folders} EXCEPT /src/main/ INCLUDES include src/video/khronos
             HEADERS include/*.h HEADERS_IN SDL2 ${more})

port_library(SDL2_image libsdl2-image FILES IMG*.c INCLUDES ${sdl_headers} HEADERS SDL_image.h HEADERS_IN SDL2
             DEFINES LOAD_SVG LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0)

port_library(SDL2_mixer libsdl2-mixer FILES src/*.c src/codecs/*.c INCLUDES include src src/codecs ${sdl_headers}
             DEFINES MUSIC_WAV MUSIC_OGG OGG_USE_STB HEADERS include/*.h HEADERS_IN SDL2)

port_library(SDL2_ttf libsdl2-ttf FILES SDL_ttf.c DEFINES TTF_USE_HARFBUZZ=1 HEADERS SDL_ttf.h HEADERS_IN SDL2
             INCLUDES ${SOURCES}/freetype/include ${SOURCES}/harfbuzz/src ${sdl_headers}
             LIBS -lport_harfbuzz -lport_freetype -lport_zlib)

# ---- FreeType, for TrueType and OpenType alone, and HarfBuzz, without which Garamond has no kerning

port_library(harfbuzz harfbuzz FILES src/harfbuzz.cc INCLUDES ${SOURCES}/freetype/include
             DEFINES HB_TINY HAVE_FREETYPE)
target_compile_options(harfbuzz PRIVATE -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics)

file(CONFIGURE OUTPUT ${generated}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(files base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftglyph base/ftbitmap base/ftstroke
    base/ftmm autofit/autofit truetype/truetype cff/cff psaux/psaux psnames/psnames pshinter/pshinter sfnt/sfnt
    smooth/smooth gzip/ftgzip)
list(TRANSFORM files REPLACE "(.+)" "src/\\1.c")
port_library(freetype freetype FILES ${files} INCLUDES include ${generated} ${SOURCES}/zlib
             DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>")

# ---- Formats

port_library(zlib zlib FILES *.c EXCEPT "/gz[a-z]*\\.c$" HEADERS zlib.h zconf.h)

port_library(libzstd libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c DEFINES ZSTD_DISABLE_ASM
             HEADERS lib/zstd.h lib/zstd_errors.h)

port_library(libutf8proc utf8proc FILES utf8proc.c DEFINES UTF8PROC_STATIC HEADERS utf8proc.h
             CFLAGS -DUTF8PROC_STATIC)

file(CONFIGURE OUTPUT ${generated}/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_NS 1
#define XML_DTD 1
#define XML_GE 1
#define XML_CONTEXT_BYTES 1024
#ifndef _WIN32
#define XML_DEV_URANDOM
#endif
]])
port_library(expat expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c INCLUDES ${generated}
             DEFINES XML_STATIC HEADERS expat/lib/expat.h expat/lib/expat_external.h CFLAGS -DXML_STATIC)

set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
  set(json_have_${feature} 1)
endforeach()
configure_file(${SOURCES}/jansson/src/jansson_config.h.in ${generated}/jansson_config.h)
file(CONFIGURE OUTPUT ${generated}/jansson_private_config.h CONTENT "#define HAVE_STDINT_H 1\n#define HAVE_UNISTD_H 1\n")
port_library(jansson jansson FILES src/*.c INCLUDES src ${generated} DEFINES HAVE_CONFIG_H
             HEADERS src/jansson.h ${generated}/jansson_config.h)

# ---- Lua, whose header Debian has made include this one

file(CONFIGURE OUTPUT ${generated}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"none\"\n")
port_library(lua5.4 lua5.4 FILES src/*.c EXCEPT "/luac?\\.c$" INCLUDES ${generated}
             HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h ${generated}/lua5.4-deb-multiarch.h)

# ---- The network

set(VERSION 1.0.18)
set(SODIUM_LIBRARY_VERSION_MAJOR 10)
set(SODIUM_LIBRARY_VERSION_MINOR 3)
set(sodium ${SOURCES}/libsodium/src/libsodium)
configure_file(${sodium}/include/sodium/version.h.in ${generated}/sodium/version.h)
file(GLOB_RECURSE files ${sodium}/*.c)
port_library(libsodium libsodium FILES ${files} INCLUDES ${sodium}/include/sodium ${generated}/sodium
             DEFINES CONFIGURED=1 SODIUM_STATIC NATIVE_LITTLE_ENDIAN CFLAGS -DSODIUM_STATIC
             HEADERS ${sodium}/include/sodium/*.h ${generated}/sodium/version.h HEADERS_IN sodium)
install(FILES ${sodium}/include/sodium.h DESTINATION include)

# A page has no UDP, and is no server.
if(WIN32)
  include(windows.cmake)
endif()
