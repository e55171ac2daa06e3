matinee_module(screens USES play local keeps lan router bot input settings draw audio PACKAGES lua5.4)
add_dependencies(screens catalogues)
