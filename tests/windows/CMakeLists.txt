# Only the Windows build comes here. tests/long/windows runs these under Wine.
add_library(scratch STATIC ../support/scratch.c ../support/windows/scratch_folder.c)
target_include_directories(scratch PUBLIC ..)
matinee_link(scratch PUBLIC USES base PACKAGES cmocka)

add_executable(system-test ../unit/system_test.c)
add_executable(windows-test windows_test.c)
foreach(test system-test windows-test)
  matinee_link(${test} PRIVATE USES scratch)
endforeach()

add_executable(in-console in_console.c)
matinee_link(in-console PRIVATE USES base)
