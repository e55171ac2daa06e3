matinee_module(router USES lan PACKAGES miniupnpc)
