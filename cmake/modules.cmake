# How a folder becomes a library, a program or a set of tests.

function(matinee_add_folders)
  foreach(folder ${ARGN})
    add_subdirectory(${folder})
  endforeach()
endfunction()

function(matinee_strict target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                         $<$<BOOL:${MATINEE_WERROR}>:-Werror>)
endfunction()

# What other systems call the packages whose pkg-config names are Debian's own.
set(MATINEE_OTHER_NAMES_lua5.4 lua-5.4 lua54 lua>=5.4)

# Links modules (USES) and pkg-config packages (PACKAGES).
function(matinee_link target scope)
  cmake_parse_arguments(ARG "" "" "USES;PACKAGES" ${ARGN})
  target_link_libraries(${target} ${scope} ${ARG_USES})
  foreach(package ${ARG_PACKAGES})
    if(NOT TARGET PkgConfig::${package})
      pkg_search_module(${package} REQUIRED IMPORTED_TARGET GLOBAL ${package} ${MATINEE_OTHER_NAMES_${package}})
    endif()
    target_link_libraries(${target} ${scope} PkgConfig::${package})
  endforeach()
endfunction()

# This folder's sources, but for main.c, as a library. Its headers are included as "NAME/file.h" (or "PREFIX/file.h")
# through a link that only its users have on their include path, so an include against the layering fails to build.
# HIDES names modules whose headers its own users must not reach.
function(matinee_module name)
  cmake_parse_arguments(ARG "" "PREFIX" "USES;PACKAGES;HIDES" ${ARGN})
  if(NOT ARG_PREFIX)
    set(ARG_PREFIX ${name})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  set(includes ${CMAKE_BINARY_DIR}/include/${name})
  get_filename_component(parent ${includes}/${ARG_PREFIX} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${includes}/${ARG_PREFIX} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${includes})
  target_link_libraries(${name} PRIVATE ${ARG_HIDES})
  matinee_link(${name} PUBLIC USES ${ARG_USES} PACKAGES ${ARG_PACKAGES})
  matinee_strict(${name})
endfunction()

function(matinee_program name source)
  add_executable(${name} ${source})
  matinee_link(${name} PRIVATE ${ARGN})
  matinee_strict(${name})
endfunction()

# Keeps what a test stores out of the real home folder.
function(matinee_test_home test)
  set(home ${CMAKE_BINARY_DIR}/test-homes/${test})
  set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT XDG_DATA_HOME=${home} XDG_CONFIG_HOME=${home} LANGUAGE=en)
endfunction()

# Each NAME_test.c in this folder becomes one cmocka program, run by ctest as FOLDER/NAME.
# ONLY limits that to the given NAMEs.
function(matinee_tests)
  cmake_parse_arguments(ARG "" "" "ONLY;USES;PACKAGES" ${ARGN})
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB sources CONFIGURE_DEPENDS *_test.c)
  foreach(source ${sources})
    get_filename_component(program ${source} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${program})
    if(ARG_ONLY AND NOT name IN_LIST ARG_ONLY)
      continue()
    endif()
    add_executable(${folder}_${program} ${source})
    matinee_link(${folder}_${program} PRIVATE USES ${ARG_USES} PACKAGES ${ARG_PACKAGES})
    matinee_link(${folder}_${program} PRIVATE PACKAGES cmocka)
    set_target_properties(${folder}_${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin)
    target_compile_definitions(${folder}_${program} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               BIN_DIR="${CMAKE_BINARY_DIR}/bin")
    add_test(NAME ${folder}/${name} COMMAND ${folder}_${program})
    set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 400)
    matinee_test_home(${folder}/${name})
  endforeach()
endfunction()
