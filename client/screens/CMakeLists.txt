matinee_module(screens USES play local bot input settings draw audio PACKAGES lua5.4)
