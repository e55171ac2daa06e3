# The game in a browser: its entry points, its page, and the folder that a web server offers. docs/architecture.md
# describes them. Outside the browser's build main.c is only compiled, so that warnings and lint cover it.
if(NOT EMSCRIPTEN)
  add_library(browser_main OBJECT main.c)
  matinee_link(browser_main PRIVATE USES screens)
  matinee_strict(browser_main)
  return()
endif()

set(MATINEE_WEB ${MATINEE_SHARE}/web CACHE PATH "Where to put the page and the files that it fetches")
set(MATINEE_WEB_LINK_LEVEL -O2 CACHE STRING "-O1 links in a fraction of the time")

add_executable(game-page main.c)
matinee_link(game-page PRIVATE USES screens)
matinee_strict(game-page)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
set_target_properties(game-page PROPERTIES OUTPUT_NAME game LINK_DEPENDS ${imports})
target_link_options(game-page PRIVATE ${MATINEE_WEB_LINK_LEVEL} --no-entry --js-library=${imports}
                    -Wl,--wrap=SDL_SetClipboardText
                    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sEXPORT_NAME=createGame -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_FUNCTIONS=_browser_start,_browser_frame,_browser_is_typing,_browser_paste,_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=ccall,ENV,FS)

add_custom_target(site ALL VERBATIM DEPENDS game-page
                  COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/pack.py --share ${MATINEE_SHARE}
                          --program $<TARGET_FILE:game-page> --libraries ${PORT_PREFIX}/licences
                          --cache ${CMAKE_CURRENT_BINARY_DIR}/encoded --out ${MATINEE_WEB})
