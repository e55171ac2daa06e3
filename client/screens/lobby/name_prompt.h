// Asks a player who has no name for one.
#pragma once

#include "net/display_name.h"
#include "screens/ui/menu.h"

// All zeros is closed.
typedef struct {
    bool open;
    char name[DISPLAY_NAME_SIZE];
    int cursor;
    MenuTyping typing;
} NamePrompt;

// Stores the name in the settings, and closes. Going back closes it with none.
void name_prompt_handle_event(NamePrompt *prompt, const UiContext *ui, const UiEvent *event);
void name_prompt_draw(const NamePrompt *prompt, const UiContext *ui);
