matinee_module(screens USES client_net local profile lan router bot input settings draw audio PACKAGES lua5.4)
add_dependencies(screens catalogues)
