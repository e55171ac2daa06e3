matinee_program(matinee main.c USES screens editor $<TARGET_NAME_IF_EXISTS:upnp>)
# On Windows, no console opens behind it.
set_target_properties(matinee PROPERTIES WIN32_EXECUTABLE ON)
