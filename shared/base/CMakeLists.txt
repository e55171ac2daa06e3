matinee_module(base PACKAGES jansson inih)
