matinee_module(support USES game PACKAGES cmocka)
set_source_files_properties(scratch_folder.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700) # for nftw
