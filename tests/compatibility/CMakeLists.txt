# Files that people already have, which every release must open. Never change or regenerate one.
#   first-release/          written or shipped by commit 9600632; effects.json is an excerpt
#   first-release/earlier/  the same formats, from before their optional keys were added
#   replays/rules-N/        recorded under RULES_VERSION N
matinee_tests(ONLY content profile replay USES home)

if(MATINEE_GAME)
  matinee_tests(ONLY game USES home editor sound_generator)
endif()
