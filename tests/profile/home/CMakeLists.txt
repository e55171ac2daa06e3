matinee_module(home USES profile harness support)
target_compile_definitions(home PUBLIC COMPATIBILITY_DIR="${PROJECT_SOURCE_DIR}/tests/compatibility")
