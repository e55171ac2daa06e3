matinee_module(lan USES net)
