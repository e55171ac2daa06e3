matinee_module(editor USES screens)
