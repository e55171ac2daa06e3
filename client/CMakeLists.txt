matinee_program(matinee main.c USES screens editor $<TARGET_NAME_IF_EXISTS:upnp>)
