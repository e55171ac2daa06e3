# For the tarball: copies in every library but libc's and SDL2, with its terms, and points the programs at them.
set(prefix "${CPACK_TEMPORARY_DIRECTORY}")
set(own lib/paper-matinee)
set(licences "${prefix}/share/doc/paper-matinee/licences")
# These must match the desktop's drivers and daemons, so the system's own are preferred when it has them.
# So is its expat, because Debian 12's needs a newer libc than Ubuntu 22.04 has.
set(desktop "^lib(X|xcb|asound|pulse|jack|dbus|systemd|expat|stdc\\+\\+|gcc_s)")

file(GLOB programs "${prefix}/bin/*")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|dl|rt|pthread|resolv)\\.so|libSDL2-)")

file(MAKE_DIRECTORY "${licences}")
foreach(library ${libraries})
  cmake_path(GET library FILENAME name)
  file(REAL_PATH "${library}" source)
  set(folder "${prefix}/${own}")
  if(name MATCHES "${desktop}")
    string(APPEND folder /spare)
  endif()
  configure_file("${source}" "${folder}/${name}" COPYONLY)
  execute_process(COMMAND patchelf --remove-rpath "${folder}/${name}" COMMAND_ERROR_IS_FATAL ANY)

  cmake_path(GET source FILENAME real_name)
  execute_process(COMMAND dpkg-query -S "*/${real_name}" OUTPUT_VARIABLE owner
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+(:[a-z0-9]+)?" owner "${owner}")
  string(REGEX MATCH "^[^:]+" package "${owner}")
  execute_process(COMMAND dpkg-query -W -f [[${source:Package} ${source:Version}]] ${owner} OUTPUT_VARIABLE origin
                  COMMAND_ERROR_IS_FATAL ANY)
  configure_file(/usr/share/doc/${package}/copyright "${licences}/${package}.txt" COPYONLY)
  string(APPEND origins "${name}: ${origin}\n")
endforeach()
file(COPY /usr/share/common-licenses DESTINATION "${licences}")
file(WRITE "${licences}/SOURCES.txt" "Each library is Debian's build, of the source package and version below.\n\n${origins}")

# Unlike a RUNPATH, an RPATH also serves the libraries' own needs.
cmake_host_system_information(RESULT machine QUERY OS_PLATFORM)
set(search "$ORIGIN/../${own}:/usr/lib/${machine}-linux-gnu:/usr/lib64:/usr/lib:$ORIGIN/../${own}/spare")
foreach(program ${programs})
  execute_process(COMMAND patchelf --force-rpath --set-rpath "${search}" "${program}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
