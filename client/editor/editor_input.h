// What the mouse, the keys and a gamepad do in the editor.
#pragma once

#include "editor/editor.h"

void editor_handle_input(Editor *editor, const UiEvent *event);
