matinee_module(drivers USES gallery home)
