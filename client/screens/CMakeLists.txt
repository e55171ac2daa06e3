matinee_module(screens USES play local bot input draw audio PACKAGES lua5.4)
