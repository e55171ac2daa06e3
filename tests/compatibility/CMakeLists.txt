# Files that people already have, which every release must open. Never change or regenerate one.
#   first-release/          written or shipped by commit 9600632; effects.json is an excerpt
#   first-release/earlier/  the same formats, from before their optional keys were added
#   replays/rules-N/        recorded under RULES_VERSION N
matinee_tests(ONLY content profile replay USES home)
matinee_tests(ONLY chalk_marks USES home bot)
target_link_options(compatibility_replay_test PRIVATE -Wl,--wrap=machinery_step)

if(MATINEE_GAME)
  matinee_tests(ONLY game USES home editor sound_generator)
  add_test(NAME compatibility/old_sdl
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/old_sdl_test.sh $<TARGET_FILE:matinee> $<TARGET_FILE:matinee-picture>)
  set_tests_properties(compatibility/old_sdl PROPERTIES LABELS once)
endif()

add_test(NAME compatibility/recipes
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/recipes_test.sh ${PROJECT_SOURCE_DIR} ${CMAKE_BINARY_DIR}/recipes)
set_tests_properties(compatibility/recipes PROPERTIES LABELS once TIMEOUT 600 COST 100)
matinee_test_home(compatibility/recipes)
