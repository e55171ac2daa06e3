# The icon, version and manifest that each Windows program carries.
enable_language(RC)
set(MATINEE_ICON ${CMAKE_BINARY_DIR}/resources/paper-matinee.ico)

set(drawing ${PROJECT_SOURCE_DIR}/packaging/paper-matinee.svg)
set(steps)
set(pictures)
foreach(size 16 24 32 48 64 256)
  list(APPEND steps COMMAND rsvg-convert -w ${size} -h ${size} -o ${size}.png ${drawing})
  list(APPEND pictures ${size}.png)
endforeach()
list(TRANSFORM pictures REPLACE "^256" "--raw=256")
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/resources)
add_custom_command(OUTPUT ${MATINEE_ICON} DEPENDS ${drawing} WORKING_DIRECTORY ${CMAKE_BINARY_DIR}/resources VERBATIM
                   ${steps} COMMAND icotool --create -o ${MATINEE_ICON} ${pictures})
add_custom_target(icon DEPENDS ${MATINEE_ICON})

# Task Manager and the firewall's question show these.
set(MATINEE_DESCRIPTION_matinee "Paper Matinee")
set(MATINEE_DESCRIPTION_matinee-server "Paper Matinee server")
set(MATINEE_DESCRIPTION_matinee-bot "Paper Matinee bot")
set(MATINEE_DESCRIPTION_matinee-picture "Paper Matinee stage pictures")

function(matinee_add_resources program)
  set(description ${MATINEE_DESCRIPTION_${program}})
  set(manifest ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest)
  set(script ${CMAKE_BINARY_DIR}/resources/${program}.rc)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${manifest};${MATINEE_ICON}")
  target_sources(${program} PRIVATE ${script})
  add_dependencies(${program} icon)
endfunction()
