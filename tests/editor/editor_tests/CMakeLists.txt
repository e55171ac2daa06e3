matinee_module(editor_tests USES editor support)
