matinee_module(base USES $<TARGET_NAME_IF_EXISTS:Threads::Threads> PACKAGES jansson)

# Only these files see more of the system than C17 offers. A port writes another folder like this one.
file(GLOB system_sources CONFIGURE_DEPENDS posix/*.c)
set_source_files_properties(${system_sources} PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
# Only a server listens.
if(EMSCRIPTEN)
  set_source_files_properties(posix/tcp.c PROPERTIES HEADER_FILE_ONLY ON)
endif()

# See windows/start.c and windows/c_library.c.
if(WIN32)
  target_include_directories(base SYSTEM PUBLIC windows/include)
  target_link_libraries(base PUBLIC ws2_32 iphlpapi winmm)
  target_link_options(base INTERFACE LINKER:--wrap=main,--wrap=fopen,--wrap=remove,--wrap=getenv,--wrap=strerror)
endif()
