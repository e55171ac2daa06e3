# `./run web test` runs the tests here. Outside the browser's build this is only compiled, for warnings and lint.
if(EMSCRIPTEN)
  add_executable(verify-replay EXCLUDE_FROM_ALL verify_replay.c)
  target_link_options(verify-replay PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
else()
  add_library(verify-replay OBJECT verify_replay.c)
endif()
matinee_link(verify-replay PRIVATE USES game)
matinee_strict(verify-replay)
