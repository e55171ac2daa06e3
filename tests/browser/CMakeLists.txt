# Only the browser's build comes here. `./run web test` runs the tests themselves.
add_executable(verify-replay verify_replay.c)
matinee_link(verify-replay PRIVATE USES game)
matinee_strict(verify-replay)
target_link_options(verify-replay PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
set_target_properties(verify-replay PROPERTIES EXCLUDE_FROM_ALL ON)
